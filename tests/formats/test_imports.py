import textwrap
from types import SimpleNamespace

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from klondike import BadInputError, Deal, Rules
from klondike.formats.imports import LONGEST_PASTE, read_game
from klondike.formats.imports.numbers import is_number
from klondike.site.catalogue import translations
from tests.deal_texts import FORMS, as_board, as_deck_string, as_json, as_solvitaire
from tests.wasm import ROOT

DEAL = Deal.numbered(1)
BOARD = as_board(DEAL)
DECK_STRING = as_deck_string(DEAL)
AS_THE_SOLVER_PRINTS = (
    BOARD.replace(": ", ": ==> ").replace("\n", "\n: ").replace("\n", " <==\n", 1)
)

MESS = {
    "clean": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "title case": str.title,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n") + "\n\n",
    "title": lambda text: "[Deal 12] As played on 2026-12-25: a hard one\n" + text,
    "indented": lambda text: textwrap.indent(text, "\t  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0") + "\u200b",
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”"),
    "code fence": lambda text: f"```text\n{text}\n```",
}


def read_deal(text):
    return read_game(text, Rules()).deal


def altered(tableau=DEAL.tableau, stock=DEAL.stock):
    return SimpleNamespace(tableau=tableau, stock=stock)


@pytest.mark.parametrize("mess", MESS)
@pytest.mark.parametrize("form", FORMS)
def test_ordinary_mess_reads_the_same_as_clean_text(form, mess):
    assert read_deal(MESS[mess](form(DEAL))) == DEAL


def test_a_deck_string_is_dealt_row_by_row():
    in_order = "".join(f"{rank:02}{suit}" for suit in range(1, 5) for rank in range(1, 14))
    deal = read_deal(in_order)
    assert deal.tableau[:3] == (("AC",), ("2C", "8C"), ("3C", "9C", "AD"))
    assert (deal.stock[0], deal.stock[-1]) == ("3H", "KS")


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(DECK_STRING, 80),
        textwrap.fill(DECK_STRING, 7),
        " ".join(textwrap.wrap(DECK_STRING, 3)),
        f'Deck: "{DECK_STRING}"',
        textwrap.fill(BOARD.partition("\n")[0], 30) + "\n" + BOARD.partition("\n")[2],
        BOARD.replace("<", "").replace(">", ""),
        BOARD.replace("> ", ">").replace("TS", "10♠"),
        f"Foundations: H-0 C-0 D-0 S-0\nWaste:\n{BOARD}\n---\nAs sent by Al",
        as_json(DEAL, deal=2, waste=["AS"], note="Talon: other keys are ignored"),
        as_solvitaire(DEAL, waste=[], foundations=[[], []]),
        f"[\n{as_json(DEAL)}\n]",
        textwrap.fill(DECK_STRING, 3),
        BOARD.replace("\n", "\nColumns:\n", 1),
        f"Foundations: H-0 C-0 D-0 S-0\n{AS_THE_SOLVER_PRINTS}\n\nSolved in 96 moves. Took 9 ms.",
    ],
)
def test_other_ways_of_writing_a_deal(text):
    assert read_deal(text) == DEAL


@pytest.mark.parametrize(
    "text",
    [
        *("5", " 05\n", "#5", "Deal 5", "Game #5", "Deal: 5", "Try this\n5", "＃５", "5.0", '"5",'),
        *("#00005", "#" + "5".zfill(20), "5".zfill(20), "ms5", '{"deal": "5"}', '{"deal": 5.0}'),
    ],
)
def test_a_deal_number(text):
    deal = read_deal(text)
    assert (deal, deal.number) == (Deal.numbered(5), 5)


def test_the_top_bars_label_in_every_language():
    catalogues = translations(ROOT)
    assert catalogues
    for tag, catalogue in catalogues.items():
        label = catalogue["Deal {number}"].string.format(number=12345)
        assert is_number(label), f"Add the word of {tag} to LABELS in formats/imports/numbers.py"
        assert read_deal(label).number == read_deal(label.lower()).number == 12345


def test_a_number_padded_as_pysolfc_pads_it():
    assert read_deal("#01234567890123456789").number == 1234567890123456789


@pytest.mark.parametrize(
    "number",
    [1, 123, 31999, 32000, 10**6, 2**31 - 1, 2**31, 3 * 10**9, 2**32, 5 * 10**9, 2**33 - 1],
)
def test_microsoft_style_deals_are_pysolfcs(number):
    board = PysolGame("klondike", number, RandomBase.DEALS_MS).calc_layout_string(
        CardRenderer(True)
    )
    deal = read_deal(f"ms{number}")
    assert deal == read_deal(board)
    assert deal.number == (number if number < 32000 else None)


@pytest.mark.parametrize("form", FORMS)
def test_a_missing_or_doubled_card_is_named(form):
    with pytest.raises(BadInputError, match="4H is doubled and 6H is missing"):
        read_deal(form(altered(stock=(*DEAL.stock[:-1], "4H"))))
    with pytest.raises(BadInputError, match=r"51 (were found and 6H is missing|cards)"):
        read_deal(form(altered(stock=DEAL.stock[:-1])))


@pytest.mark.parametrize(
    "text",
    [
        as_json(altered(((), *DEAL.tableau[1:]), (*DEAL.stock, "QH"))),
        as_solvitaire(altered(stock=DEAL.stock[1:]), waste=["4H"]),
        as_solvitaire(DEAL).replace("JH", "7H").replace("7h", "JH"),  # A run of two is face up.
        "Foundations: H-0 C-0 D-0 S-A\n" + BOARD.removesuffix(" AS"),
        BOARD.replace("4H ", "") + "\nWaste: 4H",
        BOARD.replace("<7H>", "7H"),
        AS_THE_SOLVER_PRINTS.replace("==> 4H", "4H ==>"),
    ],
)
def test_a_position_in_mid_play_is_refused(text):
    with pytest.raises(BadInputError, match="mid-play"):
        read_deal(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("hello", '"hello" is not a deal'),
        ("0", "not a deal number"),
        ("-5", "not a deal"),
        ("5 7", '^"5 7" is not a deal number'),
        ("1,234", "not a deal number"),
        ("ms8589934592", "end at ms8589934591"),
        ("Game: 37547", "Klondike-Solver's own number"),
        (BOARD.partition("\n")[2], "Line 1: The stock is missing"),
        (textwrap.fill(DECK_STRING[:-3], 3), "51 cards"),
        (textwrap.fill(DECK_STRING[:-3], 7), "51 cards"),
        ("1\n2", "holds 2 deals"),
        (DECK_STRING[:93], r"31 cards \(93 digits\)"),
        (DECK_STRING[:21], r"7 cards \(21 digits\)"),
        (DECK_STRING + "011", "53 cards"),
        ("141" + DECK_STRING[3:], "Card 1 of the deck string is 141"),
        (DECK_STRING.replace("0", "O", 1), 'has "O"'),
        (BOARD.replace("<9S>", "<9X>"), 'Line 4: "9X" is not a card'),
        (BOARD.replace("<7H> TS", "<7X> 10"), 'Line 3: "7X" is not a card'),
        (BOARD.replace("QH", "QX"), 'Line 2: "QX" is not a card'),
        (BOARD.replace("<KC> ", ""), "Line 5: .* KC is missing"),
        (BOARD.replace("<KC>", "<KD>"), "Line 5 or 6: .* KD is doubled and KC is missing"),
        (BOARD.replace("<KC>", "<JC>"), "Line 5: .* JC is doubled"),
        (BOARD.replace("<KC> ", "").replace("<KD>", "<KD> <KC>"), "Line 5: Column 4 starts with"),
        ("Title\n\n" + BOARD.replace("<KD>", "KD"), "Line 8: .* column 5 starts with 4 face down"),
        (BOARD.replace("4H ", ""), "Line 1: .* 4H is missing"),
        (BOARD + " 5D", "Line 8: .* 53 were found"),
        (BOARD + "\n" + BOARD, "holds 2 deals"),
        ('{"deal": 1e19}', "not a deal number"),
        ('{"deal": 1, "id": [1]}', '"id" must be'),
        ('{"cards": []}', 'an object with "deal"'),
        ('{"tableau": ["QH"]}', "seven lists"),
        ('{"tableau": []}', '"stock" must be'),
        ('Title\n\n{"deal": 1\n\n"id": 2}', "line 5"),
        ('[{"deal": 1}, 2]', "Entry 2"),
        (BOARD.ljust(LONGEST_PASTE + 1), "20,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read_deal(text)

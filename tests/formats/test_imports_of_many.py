"""A file's deals are all read, or it is refused with the cause and the line."""

import itertools
import json
import textwrap

import pytest

from klondike import BadInputError, Deal, Game
from klondike.formats.imports import entry as entry_module
from klondike.formats.imports import read_entries
from klondike.formats.imports.json_deals import LONGEST_DEAL
from klondike.formats.links import write_link
from tests.deal_texts import FORMS, as_board, as_deck_string, as_json

ONE, TWO, THREE = DEALS = [Deal.numbered(number) for number in (11, 12, 13)]
BOARD, DECK = as_board(ONE), as_deck_string(TWO)
EVERY_FORM = (
    *FORMS,
    lambda deal: textwrap.fill(as_deck_string(deal), 60),
    lambda deal: f"https://example.org/?deal={deal.number}",
    lambda deal: "#game=" + write_link(Game(deal)),
)


def deals_in(*lines):
    return [entry.deal for entry in read_entries("\n".join(lines))]


def test_any_forms_may_follow_each_other():
    for forms in itertools.product(EVERY_FORM, repeat=3):
        assert deals_in(*[form(deal) for form, deal in zip(forms, DEALS, strict=True)]) == DEALS


@pytest.mark.parametrize(
    "text",
    [
        "#11\n---\n#12\n13",
        "11\n12\n13",
        'deal;\n11;\n;\n"12";\n```13```',
        "The best\n2026-12-26\nSaved 26/12/2026, 10:00\n# Top 3\n11\n12\n13",
        "Deal 11\n// 2 hard ones\nms12\n13\nThat is all",
        f"{BOARD}\n{DECK}\n#13",
        "?deal=11 ?deal=12, and [?deal=13](?deal=13)",
    ],
)
def test_numbers_and_links_are_all_read(text):
    assert deals_in(text) == DEALS


def test_numbers_that_could_be_cards_are_still_numbers():
    assert [deal.number for deal in deals_in(*map(str, range(101, 141)))] == list(range(101, 141))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "titles",
    [
        ("Deal 11", "#12 (won)", "13"),
        ("Deal 1", "Deal 2", "Deal 3"),
        ("1.", "2. Hard", "3."),
        ("#1 = 136 moves", "#2 = 98 moves", "#3 = 120 moves"),
        ("// 5",) * 3,
    ],
)
def test_a_number_is_a_title_where_it_can_be_nothing_else(form, titles):
    pairs = zip(titles, map(form, DEALS), strict=True)
    assert deals_in(*itertools.chain(*pairs)) == DEALS


@pytest.mark.parametrize(
    "title", ["2026-12-26", "26/12/2026 10:00", "Won in 96 moves", "As played"]
)
def test_a_title_between_deals(title):
    assert deals_in(title, BOARD, title.replace("As", "Also"), DECK) == [ONE, TWO]


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        ((DECK, "2026", DECK), 'Line 2: "2026" could be a deal or a title'),
        (("#5", BOARD), 'Line 1: "#5" could be a deal or a title'),
        (("Deal 5", DECK), 'Line 1: "Deal 5" could be'),
        ((DECK, "7"), 'Line 2: "7" could be'),
        ((DECK, "5 7", DECK), 'Line 2: "5 7" is not a deal number'),
        (("5 7",), 'Line 1: "5 7" is not a deal number'),
        (("4", "5-9"), 'Line 2: "5-9" is not a deal number'),
        (("4", "Deal 5 (hard)", "6"), r'Line 2: "Deal 5 \(hard\)" is not a deal'),
        (("#5 easy", "#17 (won)", "#9"), 'Line 1: "#5 easy" is not a deal number'),
        (("#5 easy", BOARD), 'Line 1: "#5 easy" could be'),
        ((BOARD, "#5 easy"), 'Line 9: "#5 easy" is not a deal number'),
        (("# 5 easy", "6"), 'Line 1: "# 5 easy" is not a deal number'),
        (("replay 5", "6", "7"), 'Line 1: "replay 5" is not a deal number'),
        (("replay 5", "?deal=6", '{"deal": 7}'), 'Line 1: "replay 5" is not a deal number'),
        (("6", "7", "and 5 too"), 'Line 3: "and 5 too" is not a deal number'),
        (("4", "#DIV/0!", "6"), 'Line 2: "#DIV/0!" is not a deal number'),
        (("4", "6", "#N/A"), 'Line 3: "#N/A" is not a deal number'),
        (("deal", "n/a", "6"), 'Line 2: "n/a" is not a deal number'),
        (("4", "five", "6"), 'Line 2: "five" is not a deal number'),
        (("4", "6", "NaN"), 'Line 3: "NaN" is not a deal number'),
        (("4", "2026-01-05", "6"), 'Line 2: "2026-01-05" is not a deal number'),
        (("4", "1.23457E+19"), 'Line 2: "1.23457E.19" is not a deal number'),
        (("deal,note", "5,easy", "17,hard"), 'Line 2: "5,easy" .* Give one column'),
        (("deal;draw", "5;3"), 'Line 2: "5;3" .* Give one column'),
        (("note,deal", "easy,5"), 'Line 2: "easy,5" .* Give one column'),
        ((str(list(range(1, 200))),), "Give one column"),
        (('{"deal": 1} {"deal": 2}',), "more text after the end on line 1"),
        (("12O", "4"), 'Line 1: "12O" is not a deal'),
        (("4", "Seed 5"), 'Line 2: "Seed 5" is not a deal'),
        ((DECK, "#Random", "Game: 37547", BOARD), "Line 3: .* is Klondike-Solver's own number"),
        ((BOARD, BOARD.partition("\n")[2]), "Line 9: The stock is missing"),
        ((DECK, BOARD.partition("\n")[2]), "Line 2: The stock is missing"),
        ((BOARD.rpartition("\n")[0], DECK), "Line 7: A deal has 52 different cards, but 45"),
        ((BOARD, DECK[:-3], DECK), "Line 9: A deck string has 52 cards"),
        ((BOARD, "https://example.org/?daily=today"), "Line 9: This link does not give"),
        ((BOARD, "#game=1-10ys-5-"), "Line 9: This link was cut short"),
        (("[", '{"deal": 1},', '{"deal": 0}', "]"), 'Line 3: Entry 2: "0" is not'),
        (("prose",) * 1001 + (DECK,), 'Line 1: "prose" is not a deal'),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_what_may_be_a_deal_is_never_dropped(lines, refusal):
    with pytest.raises(BadInputError, match=refusal):
        deals_in(*lines)


def test_json_lines_keep_their_ids():
    lines = [as_json(ONE, id='0"}7 é\\'), "", '{"deal": 9}', as_json(ONE, id=0), as_json(ONE)]
    read = [(entry.line, entry.name) for entry in read_entries("\n".join(lines))]
    assert read == [(1, '0"}7 é\\'), (3, 9), (4, 0), (5, None)]


def test_a_list_may_hold_objects_within_its_deals():
    text = json.dumps([{"by": {"name": "{"}, "deal": 11}, {"deal": 12, "tags": [{}, {}]}], indent=1)
    assert [(entry.line, entry.deal) for entry in read_entries(text)] == [(2, ONE), (8, TWO)]


@pytest.mark.parametrize("line", ['{"deal": 0}', '{"deal": 2', "2", "junk", '"deal": 2}'])
def test_one_bad_line_refuses_them_all(line):
    with pytest.raises(BadInputError, match=r"[Ll]ine 2"):
        deals_in('{"deal": 1}', line, '{"deal": 3}', '{"deal": 4}')


def test_line_numbers_hold_in_a_long_file():
    with pytest.raises(BadInputError, match="Line 100002: "):
        deals_in("5", "\n" * 99_999, "0")


def test_numbers_are_dealt_only_when_they_are_wanted(monkeypatch):
    monkeypatch.delattr(Deal, "_check")
    assert len(read_entries("5\nms40000\nDeal 7\n#8")) == 4
    assert len(read_entries('{"deal": 5, "draw": 3}\n?deal=7')) == 2


@pytest.mark.parametrize(
    ("start", "each"), [("", '{"deal":5}\n'), ("[", '{"deal":5},'), ("", "5\n")]
)
def test_too_many_deals_are_refused(monkeypatch, start, each):
    monkeypatch.setattr(entry_module, "MOST_DEALS", 10)
    with pytest.raises(BadInputError, match="more deals than the limit of 10"):
        read_entries(start + each * 11)


def test_another_programs_list_is_refused_at_its_first_entry():
    with pytest.raises(BadInputError, match="Entry 1: A deal in JSON is an object"):
        read_entries('[{"name": "Al"}, never read')


def test_one_endless_deal_is_refused_by_its_size():
    with pytest.raises(BadInputError, match="limit is 1,000,000 characters"):
        read_entries('{"deal": [' + f'"{"x" * 1000}",' * (LONGEST_DEAL // 500))

"""Recorded games, and seeded fuzzing of every reader, with the same outcomes on the wasm.

For a longer hunt, set KLONDIKE_FUZZ_CASES to the number of inputs for each reader.
"""

import json
import os
import random
import re

import pytest

from klondike import Deal
from klondike.formats.packing import checksum
from tests.deal_texts import FORMS
from tests.games import EVERY_RULES, WON_GAMES, fixture, random_game
from tests.outcomes import STORED_KEY, described, outcome
from tests.wasm import ROOT, run_on_wasm

CASES = int(os.environ.get("KLONDIKE_FUZZ_CASES", "600"))

JSON_VALUES = [
    *("null", "true", "0", "-1", "3", "1.0", "1e999", "-0", "NaN", "2147483648", "9" * 20),
    *('""', '"x"', '"d"', '"ah"', r'"\u0000"', r'"\ud800"', r'"A\u017f"', "[]", "[[]]", "{}"),
]
PIECES = [
    *JSON_VALUES,
    *' \t\r\n\0\x1c\x85\xa0\u2028\ufeff,:-+._#<>[]{}"\\/0123456789dwlyeEFQHsé♥ſ٣🂡',
    *("Talon:", "Waste:", "10", "QH-4", "\\u", "[" * 200),
]
A_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\w.]+')

SAMPLES = {
    "json": [
        r'{"a": [0, -12, 1.5, 2E-2, true, false, null, {}], "é": "\"\\\/\b\n\u00e9\ud83c\udca1"}',
        '[[1, 2], {"b": {"c": ["♥", -0.5e+3]}}]',
        "12.5",
    ],
    "deal": [
        *(form(Deal.numbered(1)) for form in FORMS),
        *('{"id": "x", "deal": 12}', '[{"deal": "32001"}]', "Deal #12345"),
    ],
    "save": [fixture("save-1.json"), fixture("save-3.json")],
    "link": fixture("links-1.txt").split(),
    "challenge": fixture("challenges-1.txt").split(),
    "continuation": fixture("continuations-1.txt").split(),
    "export": [fixture(f"export-{version}.json") for version in (1, 2, 3)],
    "store": [json.loads(fixture(f"statistics-{version}.json"))[STORED_KEY] for version in (1, 2)],
}


def mutated(text, chance):
    for _ in range(chance.choice((0, 1, 1, 1, 1, 1, 2, 2, 4))):
        start = chance.randint(0, len(text))
        end = start + chance.choice((0, 0, 1, 1, 3, 20))
        tokens = list(A_TOKEN.finditer(text))
        kind = chance.randrange(10)
        if kind < 3 and tokens:
            start, end = chance.choice(tokens).span()
            middle = chance.choice((chance.choice(JSON_VALUES), chance.choice(tokens)[0]))
        elif kind == 3:
            end, middle = len(text), ""
        elif kind < 7:
            middle = chance.choice(("", text[start:end] * 2, text[start:end].swapcase()))
        else:
            middle = chance.choice(PIECES)
        text = text[:start] + middle + text[end:]
    return text


def fuzzed(reader):
    chance = random.Random(reader)
    texts = [mutated(chance.choice(SAMPLES[reader]), chance) for _ in range(CASES)]
    # With its checksum mended, a token reaches the checks behind it.
    if reader in ("link", "challenge", "continuation"):
        texts[::2] = [text[:-8] + checksum(text[:-9]) for text in texts[::2]]
    return texts


def outcomes_on_both(reader, texts):
    files = {
        name: (ROOT / name).read_text("utf-8") for name in ("tests/outcomes.py", "tests/stores.py")
    }
    files["texts"] = "".join(text.encode().hex() + "\n" for text in texts)
    source = f"from tests.outcomes import print_outcomes\nprint_outcomes({reader!r}, 'texts')"
    on_wasm = run_on_wasm(source, files).split("\n")[:-1]
    on_cpython = [outcome(reader, text) for text in texts]
    for text, here, there in zip(texts, on_cpython, on_wasm, strict=True):
        assert here == there, repr(text)
    return on_cpython


def test_recorded_games_play_the_same_on_the_wasm():
    games = [
        {"deal": won["deal"], "rules": rules.options(), "moves": won["moves"].split()}
        for won in WON_GAMES
        for rules in EVERY_RULES
        if (rules.draw, rules.take_back, rules.passes) == (won["draw"], True, 0)
    ][::3]
    wins = len(games)
    for seed, rules in enumerate(EVERY_RULES):
        game = random_game(seed, rules, 25)
        games.append({"deal": game.deal.number, "rules": rules.options(), "moves": game.moves})
    outcomes = outcomes_on_both("game", [json.dumps(game) for game in games])
    assert all(each.startswith("accepted True") for each in outcomes[:wins])
    assert all(each.startswith("accepted False") for each in outcomes[wins:])


@pytest.mark.parametrize("reader", SAMPLES)
def test_each_input_is_accepted_whole_or_refused_alike_on_both(reader):
    outcomes = outcomes_on_both(reader, fuzzed(reader))
    accepted = sum(each.startswith("accepted") for each in outcomes)
    assert CASES // 20 < accepted < CASES * 3 // 4


def test_the_json_reader_agrees_with_cpythons():
    stricter = re.compile("repeated name|half of a character|too long|too much nesting")
    for text in fuzzed("json") + fuzzed("save"):
        ours = outcome("json", text)
        if ours.startswith("accepted"):
            assert ours == "accepted " + described(json.loads(text)), text
        elif not stricter.search(ours):
            with pytest.raises(json.JSONDecodeError):
                json.loads(text.replace("NaN", "?"))

"""Sources that carry moves or rules: deal JSON with "played", and the game's own links."""

import json

import pytest

from klondike import BadInputError, Deal, Game, Rules
from klondike.formats.imports import read_game
from klondike.formats.links import write_link
from klondike.formats.saves import Save, write_save

THEIRS = Rules(3, False, 3, "windows", True)
SHARED = Game.from_transcript(1, Rules(passes=1), "AS-F d")
TOKEN = write_link(SHARED)


def read_json(rules=THEIRS, /, **members):
    return read_game(json.dumps({"deal": 1} | members), rules)


def test_played_moves_are_made_under_the_readers_rules():
    game = read_json(played=["as-f", "D"])
    assert (game.deal, game.moves, game.rules) == (Deal.numbered(1), ["AS-F", "d"], THEIRS)


@pytest.mark.parametrize(
    ("members", "rules"),
    [
        ({"draw": 3}, Rules(3)),
        ({"draw": 3, "played": []}, Rules(3)),
        ({"draw": 3, "scoring": "vegas"}, Rules(3, scoring="vegas")),
        ({"Draw": "3", "scoring": "Vegas", "passes": "unlimited"}, Rules(3, True, 0, "vegas")),
        ({"draw": 3.0, "takeBack": "FALSE", "passes": None}, Rules(3, False)),
        ({"take-back": 0, "moves": 96}, Rules(1, False)),
        ({"rules": THEIRS.options()}, THEIRS),
        ({"played": ["d"]} | THEIRS.options(), THEIRS),
    ],
)
def test_the_rules_in_deal_json_count(members, rules):
    assert read_json(Rules(), **members).rules == rules


def test_a_save_brings_its_rules_and_the_moves_that_were_not_undone():
    saved = Game.from_transcript(1, THEIRS, "AS-F d d")
    saved.undo()
    game = read_game(write_save(Save(saved, "abc")), Rules())
    assert (game.deal.number, game.moves, game.rules) == (1, ["AS-F", "d"], THEIRS)


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"played": ["AS-F", "d", "KH-F"]}, "Move 3 cannot be played. The K♥ is not face up"),
        ({"played": ["d", "draw"]}, 'Move 2 cannot be played. "draw" is not a move'),
        ({"played": [5]}, "Move 1 cannot"),
        ({"played": "d"}, "list of moves"),
        ({"draw": 2}, "Draw must be 1 or 3"),
        ({"draw": True}, "Draw must be 1 or 3"),
        ({"moves": ["d"]}, 'go under "played"'),
        ({"moves": "AS-F d"}, 'go under "played"'),
    ],
)
def test_a_bad_move_or_rule_is_named(members, cause):
    with pytest.raises(BadInputError, match=cause):
        read_json(**members)


@pytest.mark.parametrize(
    "text",
    [
        f"https://example.org/game/#game={TOKEN}",
        f"Look!\nI lost this one (<https://example.org/?deal=9#game={TOKEN}>).",
        f"#game={TOKEN}",
        TOKEN,
    ],
)
def test_a_game_link_brings_its_own_rules(text):
    game = read_game(text, THEIRS)
    assert (game.deal, game.moves, game.rules) == (SHARED.deal, SHARED.moves, SHARED.rules)


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("deal=7", THEIRS),
        ("theme=night&deal=7&draw=1&takeback=1&passes=unlimited&scoring=standard", Rules()),
        ("deal=7&amp;draw=1&amp;scoring=vegas", Rules(1, False, 1, "vegas")),
    ],
)
def test_a_deals_address_brings_the_rules_that_it_names(query, rules):
    game = read_game("https://example.org/?" + query, THEIRS)
    assert (game.deal.number, game.moves, game.rules) == (7, [], rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("?deal=x", "not a deal number"),
        ("?deal=1&draw=2", "Draw must"),
        ("https://example.org/?puzzle=today", "does not give the cards"),
        ("https://example.org/?deal=1&dr\naw=3", 'Line 2: "aw=3" is not a deal'),
        (TOKEN[:-1] + "x", "damaged"),
    ],
)
def test_a_bad_link_is_refused(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read_game(text, Rules())

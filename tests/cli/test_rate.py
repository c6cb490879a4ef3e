"""`klondike rate`."""

import json
import re

import pytest

from klondike.cli.main import main
from klondike.formats.links import FRAGMENT, write_link
from tests.games import won_game


def link_to(game):
    return "https://example.org/" + FRAGMENT + write_link(game)


def test_a_won_games_skill_is_its_result_less_its_luck(capsys):
    game = won_game()
    assert main(["rate", link_to(game), "--json"]) == 0
    row = json.loads(capsys.readouterr().out)
    assert set(row) == {"id", "won", "chances", "luck", "skill", "dollars"}
    assert row["dollars"] is None
    assert (row["won"], row["skill"]) == (True, pytest.approx(1 - row["luck"]))
    hidden = [sum(game.position_at(turn["index"]).hidden) for turn in row["chances"]]
    assert hidden == list(range(20, -1, -1))
    assert all(0 <= turn[when] <= 1 for turn in row["chances"] for when in ("before", "after"))
    assert row["chances"][-1]["after"] == 1


def test_it_closes_with_a_mean_for_each_draw_passes_and_stake(capsys):
    vegas = '{"deal": 1, "scoring": "vegas", "played": ["AS-F"]}'
    others = ['{"deal": 3, "draw": 3}', '{"deal": 4, "passes": 1}', vegas]
    assert main(["rate", "1-2", *others, "--jobs", "1"]) == 0
    *games, draw_1, one_pass, money, draw_3 = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"1: not won, luck [+-]0\.\d\d, skill -?0\.\d\d", games[0])
    assert re.fullmatch(r"1: \$5 back, luck [+-]\$\d+\.\d\d, skill -?\$\d+\.\d\d", games[4])
    assert draw_1.startswith("Mean skill in 2 games of Draw 1: ")
    assert one_pass.startswith("Mean skill in 1 game of Draw 1 with one pass: ")
    assert money.startswith("Mean skill in 1 game of Vegas Draw 1 with one pass: $")
    assert re.fullmatch(r"Mean skill in 1 game of Draw 3: .*% \(95% .*% to .*%\)", draw_3)


def test_vegas_adds_dollars_and_leaves_the_other_members_about_the_win(capsys):
    games = [
        json.dumps({"deal": 1, "passes": 1, "scoring": scoring, "played": ["AS-F", "d"]})
        for scoring in ("standard", "vegas")
    ]
    assert main(["rate", *games, "--json", "--jobs", "1"]) == 0
    standard, vegas = map(json.loads, capsys.readouterr().out.splitlines())
    money = vegas["dollars"]
    assert standard == vegas | {"dollars": None}
    assert standard["skill"] == -standard["luck"] != 0
    assert (money["back"], money["skill"]) == (5, pytest.approx(5 - money["luck"], abs=0.03))
    assert [step["index"] for step in money["expected"]] == [1, 2]
    assert all(5 <= step["after"] <= 260 for step in money["expected"])

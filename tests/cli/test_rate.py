"""`klondike rate`."""

import json
import re

import pytest

from klondike import Rules
from klondike.cli.main import main
from klondike.formats.links import FRAGMENT, write_link
from tests.games import won_game
from tools.content.players import played


def link_to(game):
    return "https://example.org/" + FRAGMENT + write_link(game)


def test_a_won_games_skill_is_its_result_less_its_luck(capsys):
    game = won_game()
    assert main(["rate", link_to(game), "--json"]) == 0
    row = json.loads(capsys.readouterr().out)
    assert set(row) == {"id", "won", "chances", "luck", "skill"}
    assert (row["won"], row["skill"]) == (True, pytest.approx(1 - row["luck"]))
    hidden = [sum(game.position_at(turn["index"]).hidden) for turn in row["chances"]]
    assert hidden == list(range(20, -1, -1))
    assert all(0 <= turn[when] <= 1 for turn in row["chances"] for when in ("before", "after"))
    assert row["chances"][-1]["after"] == 1


def test_it_closes_with_each_draws_mean_and_leaves_limited_passes_out(capsys):
    limited = link_to(played("book", 4, Rules(passes=1)))
    assert main(["rate", "1-2", '{"deal": 3, "draw": 3}', limited, "--jobs", "1"]) == 0
    *games, draw_1, draw_3 = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"1: not won, luck [+-]0\.\d\d, skill -?0\.\d\d", games[0])
    assert games[3] == "4: not won; games with limited passes are not rated"
    assert draw_1.startswith("Mean skill in 2 games of Draw 1: ")
    assert re.fullmatch(r"Mean skill in 1 game of Draw 3: .*% \(95% .*% to .*%\)", draw_3)


def test_limited_passes_have_null_for_a_figure(capsys):
    assert main(["rate", "1", "--passes", "3", "--json"]) == 0
    row = json.loads(capsys.readouterr().out)
    assert row == {"id": 1, "won": False, "chances": [], "luck": None, "skill": None}

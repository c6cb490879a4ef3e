"""`klondike autoplay`."""

import json

import pytest

from klondike import Game, Rules
from klondike.cli.main import main
from klondike.cli.rates import mean_return, win_rate


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ([], Rules()),
        (["--draw", "3", "--no-take-back", "--passes", "3"], Rules(3, False, 3)),
    ],
)
def test_the_moves_replay_to_the_result_given(capsys, flags, rules):
    assert main(["autoplay", "1-6", "--json", "--jobs", "2", *flags]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["id"] for row in rows] == [1, 2, 3, 4, 5, 6]
    for row in rows:
        assert list(row) == ["id", "won", "moves"]
        assert row["moves"]
        assert Game.from_transcript(row["id"], rules, " ".join(row["moves"])).won is row["won"]


def test_the_summary_counts_the_lines_above_it(capsys):
    assert main(["autoplay", "1-8", "--jobs", "1"]) == 0
    *lines, summary = capsys.readouterr().out.splitlines()
    assert len(lines) == 8
    assert summary == win_rate(sum(": won in " in line for line in lines), 8)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, "40.4% to 59.6%"), (0, 10, "0.0% to 27.8%"), (10, 10, "72.2% to 100.0%")],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert win_rate(wins, games).endswith(f"(95% confidence interval {interval})")


def test_it_goes_on_from_the_moves_played(capsys, tmp_path):
    played = ["AS-F", "d", "d"]
    lines = [json.dumps({"deal": 1, "draw": draw, "played": played}) for draw in (1, 3)]
    (tmp_path / "games").write_text("\n".join(lines))
    assert main(["autoplay", str(tmp_path / "games"), "--json", "--jobs", "2"]) == 0
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    for draw, row in zip((1, 3), rows, strict=True):
        game = Game.from_transcript(1, Rules(draw), " ".join(played + row["moves"]))
        assert row["moves"]
        assert game.won is row["won"]


@pytest.mark.parametrize("draw", [1, 3])
def test_a_vegas_run_closes_with_the_mean_of_what_came_back(capsys, draw):
    command = ["autoplay", "1-4", "--scoring", "vegas", "--draw", str(draw), "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for row in rows:
        game = Game.from_transcript(row["id"], Rules(draw, scoring="vegas"), " ".join(row["moves"]))
        assert row["back"] == game.position.score + 52
    assert main(command) == 0
    *lines, _, closing = capsys.readouterr().out.splitlines()
    assert [line.split("; ")[1] for line in lines] == [f"${row['back']} back" for row in rows]
    assert f" ${sum(row['back'] for row in rows) / 4:.2f} back from $52 " in closing


def test_the_mean_return_has_its_interval():
    assert mean_return([4, 8] * 50) == (
        "Mean return in 100 Vegas games: $30.00 back from $52 "
        "(95% confidence interval $28.03 to $31.97)"
    )

from klondike.formats.summary import RECENT_GAMES, summarising
from klondike.solver.steps import run
from tests.records import game, holding, in_turn


def summary_of(*records, draw=1, scoring="standard"):
    return run(summarising(holding(*records), draw, scoring))


def test_a_summary():
    results = ["w", "w", "wa", "w", "l", "w", "wa", "la", "l", "w", "wa"]
    figures = {1: "90 130 600", 2: "1 1 999", 3: "150 110 610", 4: "1 1 999"}
    known = {0: "h y", 2: "h y", 4: "e y", 5: "e y", 7: "- n"}
    records = [
        game(f"g{99 - at}", at, result, figures=figures.get(at, "100 120 50"), known=known.get(at))
        for at, result in enumerate(results)
    ]
    others = [game("three", 3, "l", "30ys"), game("x", 3, "l", "10yw"), game("t", 4, "l", "13nt")]
    summary = summary_of(*records, *others)
    assert (summary.played, summary.won, summary.assisted_wins) == (11, 5, 3)
    assert (summary.streak, summary.best_streak) == (1, 3)
    assert (summary.fastest.seconds, summary.shortest.moves) == (90, 110)
    assert (summary.highest.score, summary.winnable, summary.undecided) == (610, 9, 1)
    assert summary.wins_by_grade == {"easy": 1, "medium": 0, "hard": 1, None: 3}
    assert summary_of(*others, scoring="windows").played == 2
    empty = summary_of(*others, scoring="none")
    assert (empty.played, empty.fastest, list(empty.lines), empty.trend()) == (0, None, [], [])


def test_looking_at_a_lost_game_again_neither_makes_nor_breaks_a_streak():
    summary = summary_of(*in_turn("w l w"), game("g1", 9, "l"))
    assert (summary.played, summary.streak, summary.best_streak) == (3, 1, 1)


def test_the_trend_is_in_equal_blocks_that_end_with_the_latest_game():
    records = in_turn("w w " + "l w wa l l " + "w w l w w")
    assert summary_of(*records).trend() == [(3, 7, 1), (8, 12, 4)]
    trend = summary_of(*in_turn("w l " * 83)).trend()
    assert (len(trend), trend[0], trend[-1]) == (8, (7, 26, 10), (147, 166, 10))


def test_the_spread_of_times():
    seconds = (0, 119, 120, 479, 480, 599, 600, 9000)
    wins = [game(f"g{each}", 1, "w", figures=f"{each} 9 9") for each in seconds]
    assert summary_of(*wins, game("a", 1, "wa")).spread == [2, 1, 0, 1, 2, 2]


def test_a_revised_summary_is_the_same_as_a_new_one():
    records = in_turn("l w wa " * RECENT_GAMES)
    summary = summary_of(*records)
    assert summary.unexamined == [each for each in records if not each.assisted][-RECENT_GAMES:]
    found = [records[-3].with_winnable(True), records[-2].with_difficulty("hard")]
    for old, new in list(zip(records[-3:], found, strict=False)) * 2:
        summary.revise(old, new)
    fresh = summary_of(*records, *found)
    for name in ("winnable", "undecided", "wins_by_grade"):
        assert getattr(summary, name) == getattr(fresh, name)

"""The chart and the sentence at a game's end, and playing on from a review."""

import pytest

from klondike import Game, Rules
from klondike.protocol.chances import PLAY, STOCK, TURN, Rate, Rating, Step
from klondike.protocol.coach import MISTAKE, Finding, Review
from klondike.text.endings import chance_text, losing_move_text, summary_text
from klondike.ui.coach.chance_chart import ChanceChart
from klondike.ui.coach.summary import GameSummary
from tests.games import won_game
from tests.ui.coached import FEATURES, book_game, labels
from tests.ui.results import desk
from tests.ui.tabs import Tab

STEPS = [
    Step(STOCK, 1, 5000, 4800),
    Step(PLAY, 4, 4800, 3000),
    Step(TURN, 4, 3000, 7500, "7H"),
    Step(TURN, 6, 7500, 2000, "KS"),
]


def rating(won=False, steps=STEPS):
    return Rating(won, 5000, steps, luck=0)


def review(**members):
    whole = Review(1, 1, [], "win", None)
    vars(whole).update(members)
    return whole


def connect_summary(tab):
    tab.summary = desk.View()
    GameSummary(tab.summary, tab.stage, tab.later.worker.topic(), tab.events)


def tab_with(game):
    tab = Tab("deal=999", features=FEATURES | desk.FEATURES | {"summary": connect_summary})
    tab.parts.need("summary", lambda _: None)
    return tab.begin(game.deal.number, game.rules).playing(game.moves)


def test_the_chart_draws_luck_apart_from_play_and_tells_the_large_steps():
    chart = ChanceChart(rating(), 9)
    assert chart.luck == "M1 50.0V52.0M4 70.0V25.0M6 25.0V80.0"
    assert chart.play == "M0 50.0H1M1 52.0H3L4 70.0H4M4 25.0H6M6 80.0H9"
    assert chart.sentences == [
        "Your chance began at 50%.",
        "Move 4, your play: 48% to 30%.",
        "Move 4, luck: 30% to 75%.",
        "Move 6, luck: 75% to 20%.",
        "It ended at 20%.",
    ]


def test_a_draft_calls_no_step_luck():
    chart = ChanceChart(Rating(False, 5000, STEPS), 9)
    assert (chart.luck, chart.sentences, chart.is_draft) == ("", [], True)


@pytest.mark.parametrize(
    ("rated", "reviewed", "beat_the_hint", "sentence"),
    [
        (rating(True), None, True, "You won a deal that the hint would have lost."),
        (
            rating(True),
            None,
            False,
            "Your luckiest card was the 7♥: it took your chance from 30% to 75%.",
        ),
        (
            rating(),
            review(),
            False,
            "Your unluckiest card was the K♠: it took your chance from 75% to 20%.",
        ),
        (
            rating(),
            review(findings=[Finding(MISTAKE, 3, wins=[20, 5, 32])]),
            False,
            "Your costliest decision was move 4.",
        ),
        (rating(steps=STEPS[:2]), review(), False, "Your chance began at 50%."),
        (Rating(False), review(), False, ""),
    ],
)
def test_one_sentence_sums_the_game_up(rated, reviewed, beat_the_hint, sentence):
    assert summary_text(rated, reviewed, beat_the_hint=beat_the_hint) == sentence


@pytest.mark.parametrize(
    ("lost_at", "could_know", "text"),
    [
        (None, None, ""),
        (0, None, "The deal could be won until move 1, when you drew."),
        (1, False, "until move 2, when you played the A♠. You could not have known."),
        (1, True, "the A♠. The cards that you had seen showed a better move."),
    ],
)
def test_the_losing_move_is_named_with_whether_it_could_be_known(lost_at, could_know, text):
    game = Game.from_transcript(1, Rules(), "d AS-F")
    said = losing_move_text(review(lost_at=lost_at, could_know=could_know), game)
    assert (said.endswith(text), bool(said)) == (True, bool(text))


def test_only_a_certainty_is_called_one():
    assert [chance_text(n) for n in (0, 3, 9990, 10_000)] == ["0%", "1%", "99%", "100%"]


def test_a_win_gets_its_chart_and_sentence_and_can_be_reviewed_without_a_mark():
    tab = tab_with(won_game())
    assert (tab.summary.last["place"], tab.summary.last["show"]) == (("win", True), (None, ""))
    chart, sentence = tab.work().summary.last["show"]
    assert (chart.sentences[-1], sentence.startswith("You")) == ("It ended at 100%.", True)
    tab.run("review")
    assert (tab.summary.last["place"][0], tab.save.assisted) == ("review", False)
    assert tab.summary.last["show"][0].luck == chart.luck != ""
    assert len([job for job in tab.thread.jobs() if isinstance(job, Rate)]) == 1


def test_the_next_deal_does_not_wait_for_the_chart():
    tab = tab_with(won_game()).run("play-again")
    shown = len(tab.summary.calls)
    assert (tab.game.cursor, tab.summary.last["place"][0]) == (0, None)
    assert "show" not in tab.work().summary.calls[shown:]


def test_limited_passes_get_no_chart():
    tab = tab_with(Game.from_transcript(1, Rules(passes=1), "AS-F")).run("review")
    assert tab.summary.last["place"] == ("review", False)
    assert not [job for job in tab.thread.jobs() if isinstance(job, Rate)]


def test_a_lost_game_is_summed_up_and_can_be_played_on_in_a_copy():
    tab = tab_with(book_game(15))
    own = tab.game.moves
    chart, sentence = tab.run("review").work().summary.last["show"]
    assert (chart.moves, sentence != "") == (len(own), True)
    tab.later.panel.seek(3)
    assert tab.summary.last["point_at"] == 3 / len(own)
    assert "Your chance here is about" in tab.run("play-on").work().panel.text
    assert "where this copy began" in tab.playing([own[3]]).work().panel.text
    assert (labels(tab), tab.table.game.cursor) == (["Undo", "Back to the review"], 4)
    tab.press("Back to the review")
    assert (tab.stage.mode.name, tab.table.game.cursor, tab.game.moves) == ("review", 3, own)


def test_any_game_in_statistics_opens_its_review():
    tab = tab_with(won_game())
    won = tab.game.moves
    tab = tab.begin(2).playing("d d").begin(3).wait(4).run("statistics")
    games, _ = tab.sheet.last["show_recent"]
    for listed, moves in zip(games, (won, ["d", "d"]), strict=True):
        tab.past.review(listed.game_id)
        assert (tab.stage.mode.name, tab.table.game.moves) == ("review", moves)
    summary = desk.summary_of(tab.run("panel-close").playing("d").begin(4).wait(4))
    assert (summary.played, summary.won) == (3, 1)

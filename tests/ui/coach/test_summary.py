"""The chart and the sentence at a game's end, and playing on from a review."""

import re

import pytest

from klondike import Game, Rules
from klondike.protocol.chances import PLAY, STOCK, TURN, Rate, Rating, Step
from klondike.protocol.coach import MISTAKE, Finding, Review
from klondike.protocol.stakes import DOLLARS, WINS
from klondike.text.endings import chance_text, losing_move_text, summary_text
from klondike.ui.challenges.comparison import Comparison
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
    return Rating(WINS, 52 * won, 5000, steps, luck=0)


def for_money(cards_up, steps=STEPS):
    return Rating(DOLLARS, cards_up, 5000, steps, luck=0)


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


def test_a_chart_of_money_shows_where_a_game_breaks_even_and_tells_steps_of_a_card():
    chart = ChanceChart(for_money(9), 9)
    assert (chart.labels, chart.rule) == (["$260", "$52"], "80.0")
    assert chart.sentences[:2] == [
        "At the start, good play could expect $130 back.",
        "Move 1, luck: $130 to $125.",
    ]


def test_a_game_that_stays_low_is_drawn_larger_and_says_so():
    low = [Step(TURN, 2, 1000, 2000, "7H")]
    money, wins = [ChanceChart(Rating(stake, 0, 1000, low, 0), 3) for stake in (DOLLARS, WINS)]
    assert (money.labels, money.rule, money.luck) == (["$104", "$52"], "50.0", "M2 75.0V50.0")
    assert (wins.labels, wins.luck) == (["20%", "10%"], "M2 50.0V0.0")
    assert ChanceChart(rating(), 9).labels == ["", ""]


def test_a_draft_calls_no_step_luck():
    chart = ChanceChart(Rating(WINS, 0, 5000, STEPS), 9)
    assert (chart.luck, chart.sentences, chart.is_draft) == ("", [], True)


@pytest.mark.parametrize(
    ("rated", "reviewed", "lead", "sentence"),
    [
        (rating(True), None, 1, "You won a deal that the hint would have lost."),
        (
            rating(True),
            None,
            0,
            "Your luckiest card was the 7♥: it took your chance from 30% to 75%.",
        ),
        (
            rating(),
            review(),
            0,
            "Your unluckiest card was the K♠: it took your chance from 75% to 20%.",
        ),
        (
            rating(),
            review(findings=[Finding(MISTAKE, 3, wins=[20, 5, 32])]),
            0,
            "Your costliest decision was move 4.",
        ),
        (rating(steps=STEPS[:2]), review(), 0, "Your chance began at 50%."),
        (None, review(), 0, ""),
        (for_money(3), None, 2, "That is $10 more than the hint gets from this deal."),
        (
            for_money(30),
            None,
            -1,
            "Your luckiest card was the 7♥: "
            "before it you could expect $78 back, and after it $195.",
        ),
        (for_money(3, STEPS[:1]), None, 0, "At the start, good play could expect $130 back."),
    ],
)
def test_one_sentence_sums_the_game_up(rated, reviewed, lead, sentence):
    assert summary_text(rated, reviewed, lead) == sentence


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
    assert [chance_text(n) for n in (0, 3, 9990, 10_000)] == ["0%", "<1%", "99%", "100%"]


def test_a_win_gets_its_chart_and_sentence_and_can_be_reviewed_without_a_mark():
    tab = tab_with(won_game())
    assert (tab.summary.last["place"], tab.summary.last["show"]) == ("win", (None, ""))
    chart, sentence = tab.work().summary.last["show"]
    assert (chart.sentences[-1], sentence.startswith("You")) == ("It ended at 100%.", True)
    tab.run("review")
    assert (tab.summary.last["place"], tab.save.assisted) == ("review", False)
    assert tab.summary.last["show"][0].luck == chart.luck != ""
    assert len([job for job in tab.thread.jobs() if isinstance(job, Rate)]) == 1


def test_the_next_deal_does_not_wait_for_the_chart():
    tab = tab_with(won_game()).run("play-again")
    shown = len(tab.summary.calls)
    assert (tab.game.cursor, tab.summary.last["place"]) == (0, None)
    assert "show" not in tab.work().summary.calls[shown:]


@pytest.mark.parametrize(
    ("scoring", "title", "here"),
    [
        ("standard", "Chance of winning", r"Your chance here is about <?\d+%"),
        ("vegas", "Expected dollars back", r"From here, good play can expect about \$\d+ back"),
    ],
)
def test_limited_passes_get_a_chart_in_what_they_are_played_for(scoring, title, here):
    tab = tab_with(Game.from_transcript(1, Rules(passes=1, scoring=scoring), "AS-F"))
    chart, sentence = tab.run("review").work().summary.last["show"]
    assert (tab.summary.last["name_chart"], chart.is_draft) == (title, False)
    assert sentence.startswith("You got $5 back from your $52. ") == (scoring == "vegas")
    assert re.match(here, tab.run("play-on").work().panel.text)


def test_a_vegas_challenge_charts_both_games_in_dollars_on_one_scale():
    tab, view, won = Tab(), desk.View(), won_game()
    games = [Game(won.deal, Rules(scoring="vegas")).branch(won.moves[:count]) for count in (1, 2)]
    Comparison(view, tab.later.worker.topic()).show(["You", "Ann"], games)
    tab.work().work()
    _, (yours, anns), _ = view.last["show_charts"]
    assert view.last["name_chart"] == "Expected dollars back"
    assert (yours.labels, yours.labels[1]) == (anns.labels, "$52")
    assert anns.play.startswith(yours.play.removesuffix("H1"))


def test_a_vegas_win_says_at_once_what_came_back():
    won = won_game()
    tab = tab_with(Game(won.deal, Rules(passes=0, scoring="vegas")).branch(won.moves))
    assert tab.summary.last["show"][1] == "You got $260 back from your $52: a profit of $208."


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

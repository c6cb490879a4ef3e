"""What a review says is true, blind where it blames, and the same in the browser."""

import contextlib
import io
from functools import cache

import pytest

from klondike import Deal, Game, Rules
from klondike.formats.links import read_link
from klondike.protocol.coach import AS_GOOD, DEAD_END, LUCK, MISTAKE, SOLVED, WAY_ON, Guide
from klondike.protocol.wire import History
from klondike.seen import unseen_cards
from klondike.solver.coach.evidence import Evidence, weighing
from klondike.solver.coach.jobs import Jobs
from klondike.solver.coach.judge import judging
from klondike.solver.coach.playouts import comparing
from klondike.solver.coach.review import Reviewer
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.exact.solving import solving
from klondike.solver.lines import after_line
from klondike.solver.steps import run
from klondike.text.findings import finding_text, rewind_text, verdict_text, whole_text
from tests.solver.coach import games
from tests.solver.hint.play import MOVE_RULES, rules_name
from tests.wasm import run_on_wasm
from tools.content.players import played

MISTAKES = [(6_000_012, 1), (6_000_044, 1), (6_000_010, 3), (6_000_036, 3)]
# By draw and passes: lost games that take little time to review.
QUICK_DEALS = {(1, 0): 1, (1, 1): 28, (1, 3): 26, (3, 0): 6_000_036, (3, 1): 15, (3, 3): 6_000_036}


def book_game(deal, rules):
    return played("book", deal, rules)


def reviewed(game):
    return run(Reviewer(game).reviewing())


@cache
def review_of(deal, rules):
    return reviewed(book_game(deal, rules))


def mistake_in(deal, draw):
    finding = next(f for f in review_of(deal, Rules(draw)).findings if f.kind == MISTAKE)
    return book_game(deal, Rules(draw)).position_at(finding.index), finding


@pytest.mark.parametrize("rules", MOVE_RULES, ids=rules_name)
def test_under_each_rule_lines_need_no_unseen_card_and_rewinds_win(rules):
    deal = QUICK_DEALS[rules.draw, rules.passes]
    game = book_game(deal, rules)
    reviewer = Reviewer(game)
    review, rewind = run(reviewer.reviewing()), reviewer.hindsight.rewind
    assert review.findings
    for finding in review.findings:
        other = reshuffled(game.position_at(finding.index), 999)
        end = after_line(other, rules, finding.better)
        assert finding.kind == LUCK or rules.passes or set(finding.better) - {"d"}
        assert finding.kind != WAY_ON or end.hidden != other.hidden
        assert whole_text(finding).endswith(".")
    assert bool(rewind) == (review.verdict == "win")
    if rewind:
        assert after_line(game.position_at(review.rewind), rules, rewind.moves).won


@pytest.mark.parametrize(("deal", "draw"), MISTAKES)
def test_a_mistake_still_costs_on_fresh_reshuffles(deal, draw):
    position, finding = mistake_in(deal, draw)
    lines = [finding.better, [finding.played]]
    better, worse = run(comparing(position, Rules(draw), lines, range(1000, 1040)))
    assert better - worse >= 4


def test_the_evidence_is_the_same_wherever_the_unseen_cards_really_lay():
    position, finding = mistake_in(*MISTAKES[0])
    other = reshuffled(position, 500)
    assert unseen_cards(other) != unseen_cards(position)
    evidence = run(weighing(other, Rules(), [finding.better, [finding.played]], 32))
    assert evidence.wins() == finding.wins


@pytest.mark.parametrize(
    ("better", "worse", "split", "shuffles", "is_clear"),
    [(9, 0, 9, 32, True), (6, 0, 6, 32, False), (20, 11, 21, 32, False), (8, 0, 8, 8, False)],
)
def test_a_lead_counts_only_when_chance_cannot_explain_it(better, worse, split, shuffles, is_clear):
    evidence = Evidence()
    vars(evidence).update(better=better, played=worse, split=split, shuffles=shuffles)
    assert evidence.is_clear == is_clear


def test_a_move_that_lost_this_deal_but_is_as_good_a_bet_is_luck():
    game = book_game(66, Rules())
    assert review_of(66, Rules()).could_know is False
    (finding,) = review_of(66, Rules()).findings
    assert (finding.kind, finding.wins[0] - finding.wins[1] <= 2) == (LUCK, True)
    around = [game.position_at(finding.index + after) for after in (0, 1)]
    assert [run(solving(each, Rules(), 4000)).verdict for each in around] == ["win", "loss"]


def test_the_deeper_column_is_the_reason_when_no_card_was_drawn():
    finding = next(f for f in reviewed(read_link(games.TWO_EIGHTS)).findings if f.index == 2)
    assert finding.habit == "dig-deep"
    assert "the 8♥ hides more than the 8♦: 6 against 1." in finding_text(finding)


def test_no_card_is_held_back_for_cards_that_cannot_need_it():
    finding = reviewed(read_link(games.NO_THREE_IN_NEED)).findings[0]
    assert (finding.kind, finding.index, finding.played) == (MISTAKE, 46, "4C-F")
    assert finding.habit != "hold-back"


def test_a_mistake_comes_before_any_luck_and_compares_no_columns_if_only_one_turns():
    (finding,) = reviewed(read_link(games.ONLY_ONE_TURNS)).findings
    assert (finding.kind, finding.index, finding.habit) == (MISTAKE, 32, None)
    assert "Drawing puts the A♠ out of reach in the stock." in finding_text(finding)


def test_luck_blames_no_move_that_the_rewind_keeps():
    review = reviewed(read_link(games.HARMLESS_FIRST_MOVE))
    (finding,) = review.findings
    assert (finding.kind, review.rewind) == (LUCK, 1)
    assert finding.index >= review.rewind


def test_a_way_on_in_a_game_long_lost_says_so_and_is_not_counted():
    review = reviewed(read_link(games.LOST_LONG_BEFORE))
    (finding,) = review.findings
    assert (finding.kind, review.rewind, review.missed) == (WAY_ON, 21, [])
    assert review.lost_at == 21
    assert verdict_text(review, finding).endswith("the game could no longer be won.")
    assert "back to move 21" in rewind_text(review.rewind)


def test_a_way_on_counts_for_progress_only_once_it_was_looked_for():
    game = book_game(8, Rules())
    left = Game.from_transcript(8, Rules(), " ".join(game.moves[:43]))
    review = reviewed(left)
    assert (review.findings[0].habit, review.missed) == ("work-back", [])
    assert reviewed(left.branch(["d"] * 25)).missed == ["work-back"]


def test_a_deal_that_cannot_be_won_counts_for_nothing_and_says_so_last():
    review = reviewed(book_game(279, Rules(3)).branch(["d"] * 9))
    assert (review.verdict, review.missed) == ("loss", [])
    assert review.findings[0].habit
    assert review.findings[-1].is_hopeless


def test_the_guide_keeps_to_a_line_that_was_shown():
    game, jobs = read_link(games.SHOWN_A_WIN), Jobs()
    line = run(solving(game.position, game.rules, 10_000)).moves
    game.play(line[0])
    advice = run(jobs.doing(Guide(History.of(game), line[1:])))
    assert advice.plan == line[1 : 1 + len(advice.plan)]
    while advice.plan and game.cursor < 1000:
        for move in advice.plan:
            game.play(move)
        advice = run(jobs.doing(Guide(History.of(game))))
    assert game.won


def test_a_way_on_is_found_though_a_later_move_closed_it():
    game = book_game(6_000_011, Rules(3))
    finding = review_of(6_000_011, Rules(3)).findings[0]
    assert (finding.kind, finding.index < game.cursor) == (WAY_ON, True)
    assert whole_text(finding).startswith("Until you played the A♥, you could still turn")
    position, line = game.position_at(finding.index), [finding.played]
    assert run(judging(position, game.rules, finding.goal(), line)).outcome == DEAD_END


def test_another_line_that_is_as_good_is_accepted():
    position, finding = mistake_in(*MISTAKES[0])
    round_the_stock = ["d"] * (len(position.stock) + len(position.waste) + 1)
    ruling = run(judging(position, Rules(), finding.goal(), round_the_stock + finding.better))
    assert ruling.outcome in (SOLVED, AS_GOOD)


def test_an_unplayed_game_has_a_rewind_and_no_losing_move():
    review = reviewed(Game(Deal.numbered(1)))
    assert (review.rewind, review.lost_at, review.could_know) == (0, None, None)


def test_a_mistake_is_found_in_a_game_that_was_won_all_the_same():
    game = book_game(6_000_036, Rules(3))
    game.seek(41)
    won = game.branch(run(solving(game.position, game.rules, 1000)).moves)
    review = reviewed(won)
    assert (won.won, review.verdict, review.rewind, review.lost_at) == (True, "win", None, None)
    assert review.costliest.played == won.move_at(review.costliest.index)


@pytest.mark.parametrize(("deal", "draw"), MISTAKES)
def test_the_losing_move_is_proved_and_is_blamed_only_if_it_is_a_finding(deal, draw):
    game, review = book_game(deal, Rules(draw)), review_of(deal, Rules(draw))
    around = [game.position_at(review.lost_at + made) for made in (0, 1)]
    assert [run(solving(each, game.rules, 4000)).verdict for each in around] == ["win", "loss"]
    faults = [finding.index for finding in review.findings if finding.is_fault]
    assert bool(review.could_know) == (review.lost_at in faults)
    assert review.costliest.kind == MISTAKE


@pytest.mark.parametrize(
    ("better", "worse", "split", "is_ahead", "is_level"),
    [
        (9, 4, 5, True, False),
        (9, 4, 13, False, False),
        (9, 8, 3, False, True),
        (0, 0, 0, False, False),
    ],
)
def test_a_close_call_needs_a_real_lead_and_luck_none(better, worse, split, is_ahead, is_level):
    evidence = Evidence()
    vars(evidence).update(better=better, played=worse, split=split, shuffles=32)
    assert (evidence.is_clear, evidence.is_ahead, evidence.is_level) == (False, is_ahead, is_level)


SOURCE = """
from klondike import Game, Rules
from klondike.solver.coach.review import Reviewer
from klondike.solver.steps import run
from klondike.text.findings import whole_text

reviewer = Reviewer(Game.from_transcript({deal}, Rules({draw}), "{moves}"))
review = run(reviewer.reviewing())
for finding in review.findings:
    print(finding.index, finding.better, whole_text(finding))
print(review.rewind, review.missed, reviewer.hindsight.rewind.moves)
"""


def test_the_browsers_interpreter_gives_the_same_review():
    deal, draw = MISTAKES[1]
    source = SOURCE.format(deal=deal, draw=draw, moves=book_game(deal, Rules(draw)).transcript())
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(source, {})
    assert "shuffles" in printed.getvalue()
    assert run_on_wasm(source) == printed.getvalue()

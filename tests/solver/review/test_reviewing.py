"""What a review says is true, blind where it blames, and the same in the browser."""

import contextlib
import io
from functools import cache

import pytest

from klondike import Deal, Game, Rules
from klondike.protocol.review import LUCK, MISTAKE, RIGHT, WAY_ON, WRONG
from klondike.seen import unseen_cards
from klondike.solver.coach.evidence import Evidence, weighing
from klondike.solver.coach.playouts import comparing
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.exact.solving import solving
from klondike.solver.lines import after_line
from klondike.solver.review.judging import judging
from klondike.solver.review.reviewing import Review
from klondike.solver.steps import run
from klondike.text.review import whole_text
from tests.games import won_game
from tests.solver.hint.play import MOVE_RULES, rules_name
from tests.ui.coached import book_game
from tests.wasm import run_on_wasm

MISTAKES = [(6_000_012, 1), (6_000_044, 1), (6_000_010, 3), (6_000_036, 3)]
# By draw and passes: lost games that take little time to review.
QUICK_DEALS = {(1, 0): 1, (1, 1): 28, (1, 3): 26, (3, 0): 6_000_036, (3, 1): 15, (3, 3): 6_000_036}


@cache
def review_of(deal, rules):
    return run(Review(book_game(deal, rules)).working())


def mistake_in(deal, draw):
    finding = next(f for f in review_of(deal, Rules(draw)).findings if f.kind == MISTAKE)
    return book_game(deal, Rules(draw)).position_at(finding.index), finding


@pytest.mark.parametrize("rules", MOVE_RULES, ids=rules_name)
def test_under_each_rule_lines_need_no_unseen_card_and_rewinds_win(rules):
    deal = QUICK_DEALS[rules.draw, rules.passes]
    game, review = book_game(deal, rules), review_of(deal, rules)
    assert review.findings
    for finding in review.findings:
        other = reshuffled(game.position_at(finding.index), 999)
        end = after_line(other, rules, finding.better)
        assert finding.kind == LUCK or set(finding.better) - {"d"}
        assert finding.kind != WAY_ON or end.hidden != other.hidden
        assert whole_text(finding).endswith(".")
    assert bool(review.rewind) == (review.verdict == "win")
    if review.rewind:
        assert after_line(game.position_at(review.rewind.index), rules, review.rewind.moves).won


@pytest.mark.parametrize(("deal", "draw"), MISTAKES)
def test_a_mistake_still_costs_on_fresh_reshuffles(deal, draw):
    position, finding = mistake_in(deal, draw)
    lines = [finding.better, [finding.values["played"]]]
    better, played = run(comparing(position, Rules(draw), lines, range(1000, 1040)))
    assert better - played >= 4


def test_the_evidence_is_the_same_wherever_the_unseen_cards_really_lay():
    position, finding = mistake_in(*MISTAKES[0])
    other = reshuffled(position, 500)
    assert unseen_cards(other) != unseen_cards(position)
    evidence = run(weighing(other, Rules(), [finding.better, [finding.values["played"]]], 32))
    assert evidence.wins() == finding.wins


@pytest.mark.parametrize(
    ("better", "played", "split", "shuffles", "is_clear"),
    [(9, 0, 9, 32, True), (6, 0, 6, 32, False), (20, 11, 21, 32, False), (8, 0, 8, 8, False)],
)
def test_a_lead_counts_only_when_chance_cannot_explain_it(
    better, played, split, shuffles, is_clear
):
    evidence = Evidence()
    vars(evidence).update(better=better, played=played, split=split, shuffles=shuffles)
    assert evidence.is_clear == is_clear


def test_a_move_that_lost_this_deal_but_is_as_good_a_bet_is_luck():
    (finding,) = review_of(66, Rules()).findings
    assert (finding.kind, finding.wins[0] - finding.wins[1] <= 2) == (LUCK, True)
    assert run(solving(book_game(66).position_at(finding.index), Rules(), 4000)).verdict == "win"


def test_a_way_on_is_found_though_a_later_move_closed_it():
    game = book_game(6_000_011, Rules(3))
    finding = review_of(6_000_011, Rules(3)).findings[0]
    assert (finding.kind, finding.index < game.cursor) == (WAY_ON, True)
    assert whole_text(finding).startswith("Until you played the A♥, you could still turn")
    position, line = game.position_at(finding.index), [finding.values["played"]]
    assert run(judging(position, game.rules, finding, line)).outcome == WRONG


def test_another_line_that_is_as_good_is_accepted():
    position, finding = mistake_in(*MISTAKES[0])
    round_the_stock = ["d"] * (len(position.stock) + len(position.waste) + 1)
    judgement = run(judging(position, Rules(), finding, round_the_stock + finding.better))
    assert (judgement.outcome, judgement.wins) == (RIGHT, finding.wins[0])


def test_a_won_game_has_no_findings_and_an_unplayed_one_only_a_rewind():
    review = run(Review(won_game()).working())
    assert (review.findings, review.rewind, review.verdict) == ([], None, "win")
    assert run(Review(Game(Deal.numbered(1))).working()).rewind.index == 0


SOURCE = """
from klondike import Game, Rules
from klondike.solver.review.reviewing import Review
from klondike.solver.steps import run
from klondike.text.review import whole_text

review = run(Review(Game.from_transcript({deal}, Rules({draw}), "{moves}")).working())
for finding in review.findings:
    print(finding.index, finding.better, whole_text(finding))
print(review.rewind.index, review.rewind.moves)
"""


def test_the_browsers_interpreter_gives_the_same_review():
    deal, draw = MISTAKES[1]
    source = SOURCE.format(deal=deal, draw=draw, moves=book_game(deal, Rules(draw)).transcript())
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(source, {})
    assert "shuffles" in printed.getvalue()
    assert run_on_wasm(source) == printed.getvalue()

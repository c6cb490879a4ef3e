"""Under Vegas scoring the review, the tutor and the judge go by dollars."""

import pytest

from klondike import Game, Rules
from klondike.protocol.coach import AS_GOOD, CHOICE, LUCK, MISTAKE, MONEY_LEFT, Goal
from klondike.protocol.stakes import DOLLARS, Tally
from klondike.seen import Seen
from klondike.solver.chances.tutor import checking_move
from klondike.solver.coach.better import finding_better
from klondike.solver.coach.evidence import Evidence, tallying
from klondike.solver.coach.judge import judging
from klondike.solver.coach.money import finding_money, paying
from klondike.solver.coach.review import Reviewer
from klondike.solver.steps import run
from klondike.text.answers import ruling_text, task_text
from klondike.text.findings import finding_text, verdict_text
from tests.games import won_game
from tests.solver.hint.play import table

VEGAS = Rules(1, take_back=False, scoring="vegas")
UNLIMITED_VEGAS = Rules(passes=0, scoring="vegas")


def last_chance():
    """No card can be turned. The 4♠ and 5♠ can go up, unless the 4♠ is drawn past."""
    return table("* | 9S", "5S", "KS", waste="4S", stock="8S", foundations=(13, 13, 13, 3))


def test_a_play_out_collects_the_cards_of_a_lost_game():
    evidence = run(tallying(last_chance(), VEGAS, [["4S-F"], ["d"]], range(4)))
    assert evidence.wins() == [0, 0, 4, 4 * 44, 4 * 42]
    assert Tally(evidence.wins()).cost == DOLLARS.worth(2)


def test_to_give_up_cards_is_a_mistake_only_for_money():
    seen = Seen.of(last_chance())
    finding = run(checking_move(seen, VEGAS, "d"))
    assert (finding.kind, finding.better) == (MISTAKE, ["4S-F"])
    assert "the better move gets $220 back on average; yours gets $210." in finding_text(finding)
    assert run(checking_move(seen, Rules(1, False, 1), "d")) is None


def test_an_answer_is_judged_in_dollars_though_its_puzzle_was_stored_in_wins():
    position = last_chance()
    old, new = [Goal(CHOICE, ["4S-F"], ["d"], wins) for wins in ([9, 1, 32], [0, 0, 2, 88, 84])]
    assert "wins 1 of 32" in ruling_text(run(judging(position, VEGAS, old, ["d"])))
    assert "gets $210 back" in ruling_text(run(judging(position, VEGAS, new, ["d"])))
    assert "most money" in task_text(new, position)
    ruling = run(judging(position, VEGAS, Goal(CHOICE, ["d"], ["d"], old.wins), ["4S-F"]))
    assert ruling.outcome == AS_GOOD
    assert "your way gets $220 back on average; the solution gets $210." in ruling_text(ruling)


@pytest.mark.parametrize(
    ("leads", "is_clear", "is_ahead"),
    [
        ([1] * 64, True, True),
        ([1] * 20 + [0] * 108, False, False),
        ([1] * 16 + [0] * 48, False, True),
        ([40] * 3 + [0] * 29, False, False),
    ],
    ids=["a sure card", "under a dollar", "under the margin", "three lucky wins"],
)
def test_a_mistake_costs_two_dollars_beyond_doubt(leads, is_clear, is_ahead):
    evidence = Evidence(DOLLARS)
    for lead in leads:
        evidence.add([12 + lead, 12])
    assert (evidence.is_clear, evidence.is_ahead) == (is_clear, is_ahead)
    assert evidence.wins()[:3] == [leads.count(40), 0, len(leads)]


def test_money_is_left_only_while_a_seen_card_can_go_up():
    position = last_chance()
    assert run(finding_money(position, VEGAS)) == ["4S-F", "5S-F"]
    assert run(finding_money(VEGAS.after(position, "d"), VEGAS)) == []


def test_for_money_or_with_limited_passes_a_way_on_must_beat_the_move_played():
    columns = ("* | 9S", "JS | KS", "4S | 8S", "5S | 7S", "6S | QS")
    position = table(*columns, foundations=(13, 13, 13, 2))
    assert run(paying(position, Rules(), ["KS-6"], "KS-7"))
    assert not run(paying(position, UNLIMITED_VEGAS, ["KS-6"], "KS-7"))
    one_plan = table("* | KS", foundations=(13, 13, 13, 3))
    assert not run(paying(one_plan, Rules(1, False, 1), ["KS-2"], "KS-3"))


def test_with_limited_passes_to_draw_can_be_the_better_move():
    position = table("* | 9S", "KS", foundations=(13, 13, 13, 3), stock="4S")
    position.turnovers = 0
    assert run(finding_better(position, VEGAS, "KS-3")) == ["d"]
    assert run(finding_better(position, Rules(1, False, 0, "vegas"), "KS-3")) == []


def test_a_game_left_at_a_profit_is_told_what_it_left_and_needs_no_excuse():
    won = won_game()
    game = Game(won.deal, UNLIMITED_VEGAS).branch(won.moves[:-3])
    review = run(Reviewer(game).reviewing())
    left = next(finding for finding in review.findings if finding.kind == MONEY_LEFT)
    assert (left.index, game.branch(left.better).won) == (game.cursor, True)
    assert finding_text(left) == "You left at least $15 on the table: 3 more cards could go up."
    assert LUCK not in [finding.kind for finding in review.findings]
    assert verdict_text(review, left) == ""

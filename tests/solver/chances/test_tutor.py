"""The tutor speaks of confirmed mistakes and of ways on, from the seen cards alone."""

from klondike import Rules
from klondike.formats.links import read_link
from klondike.protocol.chances import CheckMove, FindWayOn
from klondike.protocol.coach import MISTAKE, WAY_ON
from klondike.protocol.wire import decode, encode
from klondike.seen import write_seen
from klondike.solver.chances.jobs import Jobs
from klondike.solver.coach.playouts import comparing
from klondike.solver.coach.reasons import reason_for
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.lines import after_line
from klondike.solver.steps import run
from tests.solver.coach import games
from tools.content.players import played


def remark_on(game, index, move):
    job = CheckMove(game.rules, write_seen(game.position_at(index)), move)
    return decode(encode(run(Jobs().doing(job)))).finding


def test_a_mistake_comes_with_its_reason_and_a_line_that_is_better_on_other_shuffles():
    game, index = played("book", 6_000_036, Rules(3)), 64
    move, position = game.move_at(index), game.position_at(index)
    finding = remark_on(game, index, move)
    assert (finding.kind, finding.played) == (MISTAKE, move)
    assert finding.reason == reason_for(position, game.rules, finding.better, [move])
    better, worse = run(comparing(position, game.rules, [finding.better, [move]], range(900, 916)))
    assert better > worse
    assert remark_on(game, index, finding.better[0]) is None


def test_a_move_that_only_lost_this_deal_gets_no_word():
    game = read_link(games.HARMLESS_FIRST_MOVE)
    assert [remark_on(game, index, game.move_at(index)) for index in range(3)] == [None] * 3


def test_a_way_on_turns_a_card_wherever_the_unseen_ones_lie():
    rules, position = Rules(), played("book", 15, Rules()).position
    finding = run(Jobs().doing(FindWayOn(rules, write_seen(position)))).finding
    assert (finding.kind, finding.turns, finding.played) == (WAY_ON, True, None)
    assert after_line(reshuffled(position, 1), rules, finding.better).hidden != position.hidden


def test_a_dead_end_has_no_way_on():
    game = played("book", 6_000_036, Rules(3))
    assert run(Jobs().doing(FindWayOn(game.rules, write_seen(game.position)))).finding is None

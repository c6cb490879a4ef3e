"""A way on is legal, blind and lean, and "none" is a proof."""

import pytest

from klondike import Deal, Rules
from klondike.solver.coach.shuffles import reshuffled
from klondike.solver.coach.ways import finding_way_on
from klondike.solver.lines import after_line
from klondike.solver.steps import run
from tests.solver.hint.play import MOVE_RULES, rules_name, table, wandered
from tools.content.book.player import book_playing


@pytest.mark.parametrize("rules", MOVE_RULES, ids=rules_name)
def test_a_way_on_turns_one_card_with_its_last_move_whatever_is_unseen(rules):
    ends = [run(book_playing(rules.start(Deal.numbered(n)), rules))[1] for n in range(1, 13)]
    found = 0
    for position in ends + [wandered(seed, rules, seed * 3) for seed in range(1, 13)]:
        way = run(finding_way_on(position, rules, 300))
        if way:
            found += 1
            other = reshuffled(position, 1)
            assert run(finding_way_on(other, rules, 300)) == way
            assert after_line(other, rules, way[:-1]).hidden == position.hidden
            assert after_line(other, rules, way).hidden != position.hidden
    assert found


def test_moves_that_the_way_does_not_need_are_left_out():
    position = table("* | 4S", "6C", "AD", stock="AH 5H")
    assert run(finding_way_on(position, Rules())) == ["d", "d", "5H-2", "4S-2"]


def test_no_way_is_told_from_giving_up():
    position = table("* | 9S", stock="2H 5C 5S")
    assert run(finding_way_on(position, Rules())) == []
    assert run(finding_way_on(position, Rules(), 0)) is None

"""The checker stands apart from the coach, knows all its sentences, and can fail."""

import ast
import re
from pathlib import Path

import pytest

from klondike import Rules
from klondike.solver.coach.habits import HABITS
from klondike.solver.coach.reasons import reason_for
from klondike.text.answers import reason_text
from tests.checker import untruths
from tests.checker.lessons import LESSONS
from tests.checker.sentences import SENTENCES
from tests.puzzles import SHIPPED
from tests.solver.hint.play import table

ROOT = Path(__file__).parent.parent


def nodes_in(folder):
    for path in (ROOT / folder).glob("*.py"):
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


def test_it_imports_only_the_engine():
    imports = [node for node in nodes_in("tests/checker") if isinstance(node, ast.ImportFrom)]
    ours = {node.module for node in imports if "klondike" in (node.module or "")}
    assert ours == {"klondike", "klondike.cards"}


def test_it_has_a_test_for_each_sentence_and_lesson_of_the_coach():
    calls = [node for node in nodes_in("klondike/solver/coach") if isinstance(node, ast.Call)]
    marked = [call.args[0].value for call in calls if getattr(call.func, "id", "") == "mark"]
    known = {re.sub(r"\b(XS|X|Y|N)\b", "_", sentence) for sentence in SENTENCES}
    assert {re.sub(r"\{\w+\}", "_", sentence) for sentence in marked} == known
    assert set(LESSONS) == set(HABITS)


@pytest.mark.parametrize(
    ("text", "lesson"),
    [
        ("Both ways turn a card, but the 4♠ hides more than the 4♣: 3 against 1.", None),
        ("Both ways turn a card, but the 4♣ hides more than the 4♠: 2 against 1.", None),
        ("The 4♣ could go up, but the 4♠ needs it to sit on.", None),
        ("The 4♣ takes the place that the Q♠ needs.", None),
        ("No card in the columns is waiting for the 4♣, so it can stay in the stock.", None),
        ("The 4♣ was played too soon.", None),
        *(("", lesson) for lesson in HABITS if lesson != "dig-deep"),
    ],
)
def test_it_refuses_what_is_false_or_unknown(text, lesson):
    case = table("2D | 4C", "2H 3H | 4S", "5H", "* | QS"), Rules(), ["4S-3"], ["4C-3"]
    assert untruths(*case, "The 4♣ takes the place that the 4♠ needs.", "dig-deep") == []
    assert untruths(*case, text, lesson) == [text or lesson]


def test_it_refuses_each_puzzles_reason_if_the_lines_are_the_same_or_a_card_is_changed():
    for puzzle in SHIPPED[::3]:
        game, solution = puzzle.game(), puzzle.solution
        reason = reason_for(game.position, game.rules, solution, puzzle.rival)
        if reason:
            text, case = reason_text(reason), (game.position, game.rules, solution)
            assert untruths(*case, solution, text, None), puzzle.id
            assert not reason.habit or untruths(*case, solution, "", reason.habit), puzzle.id
            hidden = game.position.columns[game.position.hidden.index(max(game.position.hidden))][0]
            other = hidden[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(hidden[1])]
            changed = re.sub(r"\w+[♣♦♥♠]", other, text, count=1)
            assert untruths(*case, puzzle.rival, changed, None), puzzle.id

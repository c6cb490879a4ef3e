"""The browser's interpreter gives the same hints and grades as CPython."""

import contextlib
import io

from tests.wasm import run_on_wasm

SOURCE = """
from klondike import Deal, Rules
from klondike.seen import read_seen, write_seen
from klondike.solver.hint.grading import grading
from klondike.solver.hint.playing import playing
from klondike.solver.steps import run
from klondike.solver.hint.jobs import advice_from
from klondike.text.answers import reason_text
from klondike.text.hints import hint_text

for number, rules in (
    (5, Rules(1)),
    (2, Rules(3)),
    (3, Rules(3, False)),
    (4, Rules(1, passes=3)),
    (6, Rules(3, scoring="vegas")),
):
    start = rules.start(Deal.numbered(number))
    hints, end = run(playing(start, rules))
    position = start
    for hint in hints:
        print(hint.move, hint.stops, hint_text(hint.code, hint.values))
        print(reason_text(advice_from(hint, position, rules).reason))
        position = rules.after(position, hint.move)
    print(read_seen(write_seen(end)).text())
print(run(grading(Deal.numbered(1), Rules())))
"""


def test_whole_games_match():
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(SOURCE, {})
    expected = printed.getvalue().splitlines()
    assert len(expected) > 300
    assert run_on_wasm(SOURCE).splitlines() == expected

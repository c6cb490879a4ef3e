"""Grade a run of deals under each choice of rules, and write klondike/data/graded_table.py.

Run it after any change to the hint's play. It is several times faster on PyPy.
"""

import textwrap
from pathlib import Path

from klondike import Deal, Rules
from klondike.data import graded_table
from klondike.formats.graded import table_name
from klondike.solver.dealing.jobs import proving_winnable
from klondike.solver.hint.grading import grading
from klondike.solver.steps import run

DEALS = 176
DEALS_UNDER_DEFAULT_RULES = 528
RULES = [
    Rules(draw, take_back, passes, scoring)
    for draw in (1, 3)
    for passes in (0, 1, 3)
    for take_back in (True, False)
    for scoring in (("standard", "vegas") if passes else ("standard",))
]


def letter(number: int, rules: Rules) -> str:
    deal = Deal.numbered(number)
    return run(grading(deal, rules))[0] if run(proving_winnable(deal, rules)) else "."


def entry(rules: Rules) -> str:
    count = DEALS_UNDER_DEFAULT_RULES if rules == Rules(rules.draw) else DEALS
    letters = "".join(letter(graded_table.FIRST_DEAL + index, rules) for index in range(count))
    print(rules, {grade: letters.count(grade) for grade in "emh."}, flush=True)
    lines = "".join(f'        "{line}"\n' for line in textwrap.wrap(letters, 88))
    return f'    "{table_name(rules)}": (\n{lines}    ),\n'


if __name__ == "__main__":
    file = Path(graded_table.__file__)
    head = file.read_text("utf-8").partition("GRADED")[0]
    file.write_text(head + "GRADED = {\n" + "".join(map(entry, RULES)) + "}\n", "utf-8")

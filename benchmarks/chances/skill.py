"""Skill against each player's true win rate, on random and on chosen deals, and its spread."""

from __future__ import annotations

import random
from collections import defaultdict
from statistics import mean, stdev

from klondike import Rules
from klondike.data.habit_worths import DEALS, WORTHS
from klondike.data.skill_marks import MARKS
from klondike.protocol.chances import CERTAIN
from klondike.protocol.exact import WIN
from klondike.solver.chances.skill import from_winnable, mean_skill
from klondike.solver.coach.habits import DIG_DEEP
from klondike.solver.exact.solving import solving
from klondike.solver.hint.grading import playing_greedily
from klondike.solver.steps import run

from .games import FIRST_DEAL, add_keep, in_points, new_parser, played, rated_games, rules_from

_SOLVER_STATES = 500
_TRUTH_DEALS = range(FIRST_DEAL + 1_000_000, FIRST_DEAL + 1_000_300)
_FEW_GAMES = (1, 5, 20)
_RESAMPLES = 500


def true_rate(player: str, rules: Rules) -> float | None:
    """On other deals. The hint with slips is too slow for that."""
    if player == "random":
        return sum(played(player, number, rules).won for number in _TRUTH_DEALS) / len(_TRUTH_DEALS)
    marks = dict(MARKS[rules.draw])
    for draw, wins_without, _ in WORTHS[DIG_DEEP]:
        if draw == rules.draw:
            marks["left-to-right"] = wins_without * CERTAIN // DEALS
    mark = marks.get(player) if rules.take_back else None
    return None if mark is None else mark / CERTAIN


def coverage(skills: list[float], games: int) -> float:
    """How often the interval of so many games holds the mean of all."""
    dice, truth, held = random.Random(games), max(0, CERTAIN * mean(skills)), 0
    for _ in range(_RESAMPLES):
        skill = mean_skill([round(CERTAIN * each) for each in dice.choices(skills, k=games)])
        held += skill is not None and skill.low <= truth <= skill.high
    return held / _RESAMPLES


def main() -> None:
    parser = new_parser(__doc__, 300)
    add_keep(parser)
    args = parser.parse_args()
    rules = rules_from(args)
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row, game in rated_games(args):
        own, skill, start = figures[row["player"]], row["skill"] / CERTAIN, game.position_at(0)
        own["won"].append(float(game.won))
        own["skill"].append(skill)
        if game.won or run(solving(start, rules, _SOLVER_STATES)).verdict == WIN:
            own["daily"].append(from_winnable(row["skill"], rules.draw) / CERTAIN)
        if run(playing_greedily(start, rules)).won:
            own["easy"].append(skill)

    errors = []
    for player, own in figures.items():
        truth, skills = true_rate(player, rules), own["skill"]
        errors += [] if truth is None else [skill - truth for skill in skills]
        print(f"{player}: wins {'?' if truth is None else format(truth, '.1%')} of other deals")
        print(f"  won here {in_points(own['won'])}, skill {in_points(skills)}")
        print(f"  spread of a result {stdev(own['won']):.3f}, of a skill {stdev(skills):.3f}")
        print(f"  on winnable deals, corrected as a daily deal is {in_points(own['daily'])}")
        print(f"  on {len(own['easy'])} Easy deals, which are left out {in_points(own['easy'])}")
        held = [f"{coverage(skills, games):.0%} of {games}" for games in _FEW_GAMES]
        print("  intervals that hold the mean:", ", ".join(held), "games")
    print(f"Skill less the true rate, in all {len(errors)} games: {in_points(errors)}")


if __name__ == "__main__":
    main()

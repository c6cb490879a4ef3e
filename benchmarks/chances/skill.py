"""Skill against each player's true mean result, on random and on chosen deals, and its spread."""

from __future__ import annotations

import random
from collections import defaultdict
from statistics import mean, stdev

from klondike import Rules
from klondike.data.habit_worths import DEALS, WORTHS
from klondike.data.skill_marks import MARKS
from klondike.protocol.exact import WIN
from klondike.protocol.stakes import CERTAIN, league_of, stake_of
from klondike.solver.chances.skill import from_winnable, mean_skill
from klondike.solver.coach.habits import DIG_DEEP
from klondike.solver.exact.solving import solving
from klondike.solver.hint.grading import playing_greedily
from klondike.solver.steps import run

from .games import (
    FIRST_DEAL,
    add_keep,
    in_units,
    new_parser,
    played,
    rated_games,
    result_of,
    rules_from,
    with_interval,
)

_SOLVER_STATES = 500
_TRUTH_DEALS = range(FIRST_DEAL + 1_000_000, FIRST_DEAL + 1_000_300)
_FEW_GAMES = (1, 5, 20)
_RESAMPLES = 500


def true_rate(player: str, rules: Rules) -> float | None:
    """On other deals. The hint with slips is too slow for that."""
    if player == "random":
        return mean(result_of(played(player, n, rules).position, rules) for n in _TRUTH_DEALS)
    marks = dict(MARKS[league_of(rules)])
    if league_of(rules) == (rules.draw, 0, False):
        marks["left-to-right"] = WORTHS[rules.draw, 0][DIG_DEEP][0] * CERTAIN // DEALS
    mark = marks.get(player) if rules.take_back else None
    return None if mark is None else mark / CERTAIN


def coverage(skills: list[float], games: int, rules: Rules) -> float:
    """How often the interval of so many games holds the mean of all."""
    dice, truth, held = random.Random(games), max(0, CERTAIN * mean(skills)), 0
    for _ in range(_RESAMPLES):
        sample = [round(CERTAIN * each) for each in dice.choices(skills, k=games)]
        skill = mean_skill(sample, league_of(rules))
        held += skill is not None and skill.low <= truth <= skill.high
    return held / _RESAMPLES


def main() -> None:
    parser = new_parser(__doc__, 300)
    add_keep(parser)
    args = parser.parse_args()
    rules = rules_from(args)
    stake, has_grades = stake_of(rules), not (args.passes or args.vegas)
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row, game in rated_games(args):
        own, skill, start = figures[row["player"]], row["skill"] / CERTAIN, game.position_at(0)
        own["result"].append(result_of(game.position, rules))
        own["skill"].append(skill)
        if not has_grades:
            continue
        if game.won or run(solving(start, rules, _SOLVER_STATES)).verdict == WIN:
            own["daily"].append(from_winnable(row["skill"], rules.draw) / CERTAIN)
        if run(playing_greedily(start, rules)).won:
            own["easy"].append(skill)

    errors, lucks = [], []
    for player, own in figures.items():
        truth, results, skills = true_rate(player, rules), own["result"], own["skill"]
        errors += [] if truth is None else [skill - truth for skill in skills]
        lucks += [result - skill for result, skill in zip(results, skills)]
        print(f"{player}: {'?' if truth is None else round(in_units(truth, stake), 1)} elsewhere")
        print(f"  here {with_interval(results, stake)}, skill {with_interval(skills, stake)}")
        spreads = [in_units(stdev(each), stake) for each in (results, skills)]
        print("  spread of a result {:.1f}, of a skill {:.1f}".format(*spreads))
        if has_grades:
            print(f"  on winnable deals, as daily deals {with_interval(own['daily'], stake)}")
            print(f"  on {len(own['easy'])} Easy deals {with_interval(own['easy'], stake)}")
        held = [f"{coverage(skills, games, rules):.0%} of {games}" for games in _FEW_GAMES]
        print("  intervals that hold the mean:", ", ".join(held), "games")
    print(f"Skill less the true mean, in {len(errors)} games: {with_interval(errors, stake)}")
    print(f"Luck, in all {len(lucks)} games: {with_interval(lucks, stake)}")


if __name__ == "__main__":
    main()

"""Tell the luck of games from the player's skill."""

import argparse
import json
from typing import Any

from ..errors import one_line
from ..game import Game
from ..protocol.chances import CERTAIN, Rating
from ..solver import steps
from ..solver.chances.rating import rating
from ..solver.chances.skill import mean_skill
from .batch import add_batch_arguments, map_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch_arguments(parser)


def run(args: argparse.Namespace) -> int:
    skills: dict[int, list[int]] = {}
    for name, (draw, rated) in map_games(rate, args):
        if args.json:
            print(json.dumps({"id": name, **_as_json(rated)}))
        else:
            print(f"{one_line(str(name))}: {_in_words(rated)}")
        if rated.skill is not None:
            skills.setdefault(draw, []).append(rated.skill)
    if not args.json:
        for draw in sorted(skills):
            print(_closing(draw, skills[draw]))
    return 0


def rate(game: Game) -> tuple[int, Rating]:
    return game.rules.draw, steps.run(rating(game.deal, game.rules, game.moves))


def _as_json(rated: Rating) -> dict[str, Any]:
    chances = [
        {"index": turn.index, "before": _share(turn.before), "after": _share(turn.after)}
        for turn in rated.turns
    ]
    luck, skill = _share(rated.luck), _share(rated.skill)
    return {"won": rated.won, "chances": chances, "luck": luck, "skill": skill}


def _share(amount: int | None) -> float | None:
    return None if amount is None else amount / CERTAIN


def _in_words(rated: Rating) -> str:
    outcome = "won" if rated.won else "not won"
    if rated.luck is None or rated.skill is None:
        return f"{outcome}; games with limited passes are not rated"
    return f"{outcome}, luck {rated.luck / CERTAIN:+.2f}, skill {rated.skill / CERTAIN:.2f}"


def _closing(draw: int, skills: list[int]) -> str:
    skill = mean_skill(skills)
    assert skill is not None
    mean, low, high = [share / CERTAIN for share in (skill.mean, skill.low, skill.high)]
    games = f"{skill.games:,} game" + "s" * (skill.games > 1)
    return (
        f"Mean skill in {games} of Draw {draw}: {mean:.1%} "
        f"(95% confidence interval {low:.1%} to {high:.1%})"
    )

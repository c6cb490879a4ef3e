"""Tell the luck of games from the player's skill."""

import argparse
import json
from functools import partial
from typing import Any

from ..errors import one_line
from ..game import Game
from ..protocol.chances import Rating, Step
from ..protocol.stakes import CARD_PRICE, CERTAIN, dollars, league_of, rules_of
from ..rules import Rules
from ..solver import steps
from ..solver.chances.rating import rating
from ..solver.chances.skill import mean_skill
from .batch import add_batch_arguments, map_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.json:
        for name, members in map_games(as_json, args):
            print(json.dumps({"id": name, **members}))
        return 0
    skills: dict[tuple[int, int, bool], list[int]] = {}
    for name, (league, rated) in map_games(in_league, args):
        print(f"{one_line(str(name))}: {_in_words(rated)}")
        skills.setdefault(league, []).append(rated.skill or 0)
    for league in sorted(skills):
        print(_closing(league, skills[league]))
    return 0


def in_league(game: Game) -> tuple[tuple[int, int, bool], Rating]:
    return league_of(game.rules), _rated(game, game.rules)


def as_json(game: Game) -> dict[str, Any]:
    """A game for money is rated for the win as well, which is what most members are about."""
    draw, passes, is_money = league_of(game.rules)
    rated = _rated(game, rules_of((draw, passes, False), game.rules.take_back))
    members = {"won": rated.won, **_figures(rated, "chances", rated.turns), "dollars": None}
    if is_money:
        rated = _rated(game, game.rules)
        shown = [step for step in rated.steps if step.is_luck]
        back, start = rated.cards_up * CARD_PRICE, _amount(rated, rated.start)
        members["dollars"] = {"back": back, "start": start, **_figures(rated, "expected", shown)}
    return members


def _rated(game: Game, rules: Rules) -> Rating:
    return steps.run(rating(game.deal, rules, game.moves))


def _figures(rated: Rating, name: str, shown: list[Step]) -> dict[str, Any]:
    amount = partial(_amount, rated)
    changes = [
        {"index": step.index, "before": amount(step.before), "after": amount(step.after)}
        for step in shown
    ]
    return {name: changes, "luck": amount(rated.luck or 0), "skill": amount(rated.skill or 0)}


def _amount(rated: Rating, worth: int) -> float:
    return round(dollars(worth), 2) if rated.stake.is_money else worth / CERTAIN


def _in_words(rated: Rating) -> str:
    luck, skill = _amount(rated, rated.luck or 0), _amount(rated, rated.skill or 0)
    if rated.stake.is_money:
        back = rated.cards_up * CARD_PRICE
        return f"${back} back, luck {_money(luck, '+')}, skill {_money(skill)}"
    return f"{'won' if rated.won else 'not won'}, luck {luck:+.2f}, skill {skill:.2f}"


def _money(amount: float, plus: str = "") -> str:
    return f"{'-' if amount < 0 else plus}${abs(amount):.2f}"


def _closing(league: tuple[int, int, bool], skills: list[int]) -> str:
    draw, passes, is_money = league
    skill = mean_skill(skills, league)
    assert skill is not None
    mean, low, high = [
        _money(dollars(worth)) if is_money else f"{worth / CERTAIN:.1%}"
        for worth in (skill.mean, skill.low, skill.high)
    ]
    games = f"{skill.games:,} game" + "s" * (skill.games > 1)
    rules = "Vegas " * is_money + f"Draw {draw}"
    rules += {0: "", 1: " with one pass", 3: " with three passes"}[passes]
    return f"Mean skill in {games} of {rules}: {mean} (95% confidence interval {low} to {high})"

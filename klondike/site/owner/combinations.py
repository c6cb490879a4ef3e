"""Whether the game would honour some options together. The config and the builder both ask here."""

import functools
import time
from collections.abc import Mapping

from ...data.puzzle_lines import LINES
from ...errors import BadInputError
from ...formats.daily import daily_deal, latest_date
from ...formats.graded import graded_deals
from ...formats.puzzles import read_puzzle
from ...rules import Rules
from ...ui.address import Address
from ...ui.events import Events
from ...ui.storage.settings import Settings
from ...ui.storage.store import Store

_graded_deals = functools.cache(graded_deals)


def check_options(options: Mapping[str, str], site_defaults: Mapping[str, str]) -> None:
    """`options` are as in an address. The error begins with the name of the one at fault."""
    address = Address(list(options.items()))
    rules = _newcomers_settings(tuple(site_defaults.items())).rules(address.rules)
    address.check_timed(rules.scoring)
    for problem in address.problems:
        name = problem.partition("“")[2].partition("”")[0]
        raise BadInputError(f"{name}: {problem.partition('. ')[2]}")
    if address.difficulty and not _graded_deals(rules, address.difficulty):
        limit = "one pass" if rules.passes == 1 else f"{rules.passes} passes"
        raise BadInputError(
            f"difficulty: {address.difficulty.title()} deals are too rare in Draw {rules.draw} "
            f"with {limit} through the stock."
        )
    if options.get("daily", "today") != "today":
        _check_date(options["daily"], rules)
    if options.get("puzzle", "today") != "today":
        _check_puzzle(options["puzzle"], address.rules.get("draw"))


class _NoStorage:
    is_full = False

    def get(self, key: str) -> None:
        return None

    def set(self, key: str, text: str) -> bool:
        return False

    def remove(self, key: str) -> None:
        pass

    def keys(self) -> list[str]:
        return []


@functools.cache
def _newcomers_settings(site_defaults: tuple[tuple[str, str], ...]) -> Settings:
    owners = Address(list(site_defaults)).choices(is_owners=True)
    return Settings(Store(_NoStorage()), Events(), owners, {})


def _check_date(date: str, rules: Rules) -> None:
    try:
        daily_deal(date, rules.draw)
    except BadInputError as error:
        raise BadInputError(f"daily: {error}") from None
    if date > latest_date(time.time_ns() // 10**6):
        raise BadInputError(f"daily: The deal for {date} is not out yet.")


def _check_puzzle(name: str, draw: int | None) -> None:
    draws = [puzzle.draw for puzzle in map(read_puzzle, LINES) if puzzle.id == name]
    if not draws:
        raise BadInputError(
            'puzzle: there is no such puzzle; give "today", or an id from `klondike puzzles`'
        )
    if draw not in (None, draws[0]):
        raise BadInputError(f"draw: The puzzle {name} is one of Draw {draws[0]}.")

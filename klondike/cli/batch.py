"""What the commands that work through many deals share: arguments, processes and progress."""

import argparse
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from multiprocessing.pool import AsyncResult
from multiprocessing.process import BaseProcess
from typing import TypeVar

from ..errors import KlondikeError, quoted
from ..formats.imports.entry import Entry
from ..game import Game
from ..rules import UNLIMITED, Rules
from ..scoring import SCORING_NAMES
from .sources import SOURCE_HELP, DealId, Sources, read_sources

Result = TypeVar("Result")

MOST_JOBS = 256
_QUEUED_PER_JOB = 64  # Keeps every process busy behind one slow deal, in bounded memory.
_PASSES = {"1": 1, "3": 3, "0": UNLIMITED, "unlimited": UNLIMITED}
_QUIET_SECONDS = 0.5
_BAR_WIDTH = 24


def add_batch_arguments(parser: argparse.ArgumentParser) -> None:
    """Add SOURCE..., the rule flags, --jobs and --json."""
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument(
        "--draw", type=int, choices=(1, 3), default=1, help="cards drawn at a time (default: 1)"
    )
    parser.add_argument(
        "--no-take-back", action="store_true", help="cards never leave the foundations"
    )
    parser.add_argument(
        "--passes",
        type=str.lower,
        choices=_PASSES,
        metavar="N",
        help="passes through the stock: 1, 3 or unlimited (default: unlimited, but under Vegas "
        "scoring as many as the cards drawn)",
    )
    parser.add_argument(
        "--scoring",
        type=str.lower,
        choices=SCORING_NAMES,
        default="standard",
        help="Vegas is played for money, and the others for the win (default: standard)",
    )
    parser.add_argument(
        "--jobs",
        type=whole_number(1, MOST_JOBS),
        default=min(os.cpu_count() or 1, MOST_JOBS),
        metavar="N",
        help="processes to use (default: one for each core)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each deal")


def rules_from(args: argparse.Namespace) -> Rules:
    return Rules(args.draw, not args.no_take_back, _PASSES.get(args.passes), args.scoring)


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in this range."""

    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least:,} to {most:,}"
            )
        return int(text)

    return parse


def map_games(
    work: Callable[[Game], Result], args: argparse.Namespace
) -> Iterator[tuple[DealId, Result]]:
    """Yield (id, work(game)) for each game of the sources, after its moves, in input order.

    `work` may go to other processes, so it is a module's function or a functools.partial of one.
    The progress bar is off the screen whenever the caller has control, so the caller may print.
    """
    rules = rules_from(args)
    sources = read_sources(args.sources, rules)
    task = partial(_on_game, work, rules)
    jobs = min(args.jobs, sources.count)
    if jobs == 1:
        results: Iterable[tuple[DealId, Result]] = ((name, task(entry)) for name, entry in sources)
    else:
        results = _in_parallel(task, sources, jobs)
    return _with_progress(results, sources.count) if sys.stderr.isatty() else iter(results)


def _on_game(work: Callable[[Game], Result], rules: Rules, entry: Entry) -> Result:
    return work(entry.game(rules))


def _in_parallel(
    task: Callable[[Entry], Result], sources: Sources, jobs: int
) -> Iterator[tuple[DealId, Result]]:
    queued: deque[tuple[DealId, AsyncResult[Result]]] = deque()
    others = set(multiprocessing.active_children())
    # Ctrl-C reaches every process. Only this one answers it, and leaving the block ends the rest.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        workers = set(multiprocessing.active_children()) - others
        for name, entry in sources:
            queued.append((name, pool.apply_async(task, (entry,))))
            if len(queued) == jobs * _QUEUED_PER_JOB:
                oldest, result = queued.popleft()
                yield oldest, _awaited(result, workers)
        for name, result in queued:
            yield name, _awaited(result, workers)


def _awaited(result: AsyncResult[Result], workers: Iterable[BaseProcess]) -> Result:
    """A pool replaces a process that is killed, but would wait for its deal for ever."""
    while not result.ready():
        if not all(worker.is_alive() for worker in workers):
            raise KlondikeError("A process was killed, perhaps for memory: try fewer --jobs.")
        result.wait(_QUIET_SECONDS)
    return result.get()


def _with_progress(results: Iterable[Result], count: int) -> Iterator[Result]:
    started = time.monotonic()
    bar = ""
    try:
        for done, result in enumerate(results, 1):
            _erase(bar)
            yield result
            sys.stdout.flush()
            seconds = time.monotonic() - started
            bar = progress_bar(done, count, seconds) if seconds > _QUIET_SECONDS else ""
            print(bar, end="", file=sys.stderr, flush=True)
    finally:
        _erase(bar)


def progress_bar(done: int, count: int, seconds: float) -> str:
    filled = _BAR_WIDTH * done // count
    minutes_left, seconds_left = divmod(round(seconds * (count - done) / done), 60)
    return f"[{'#' * filled:.<{_BAR_WIDTH}}] {done}/{count}, {minutes_left}:{seconds_left:02} left"


def _erase(bar: str) -> None:
    if bar:
        print("\r" + " " * len(bar) + "\r", end="", file=sys.stderr, flush=True)

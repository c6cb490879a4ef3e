"""Processor time of the chart, the rating, the review and the tutor, on the browser's Python."""

from __future__ import annotations

from statistics import median

from benchmarks.wasm import ask_wasm
from klondike.protocol.chances import CheckMove, Rate
from klondike.protocol.coach import Examine
from klondike.protocol.wire import History
from klondike.seen import write_seen
from tools.content.players import PLAYERS

from .games import new_parser, played, rules_from, taking_turns
from .tutor import forks_of


def report(name: str, seconds: list[float]) -> None:
    if seconds:
        print(
            f"{name}, {len(seconds)} times: median {median(seconds):.2f} s, most {max(seconds):.1f}"
        )


def main() -> None:
    args = new_parser(__doc__, 3).parse_args()
    rules = rules_from(args)
    games = [played(*turn, rules) for turn in taking_turns(tuple(PLAYERS), args.games)]
    ratings = ask_wasm([Rate(History.of(game)) for game in games])
    report("The chart", [reply.first_seconds for reply in ratings])
    report("The whole rating", [reply.seconds for reply in ratings])
    reviews = ask_wasm([Examine(History.of(game)) for game in games])
    report("The review", [reply.seconds for reply in reviews])
    actions = [action for game in games for action in forks_of(game)]
    checks = ask_wasm([CheckMove(rules, write_seen(each.before), each.move) for each in actions])
    report("The tutor's warning", [reply.seconds for reply in checks if reply.answer.finding])
    report("The tutor's silence", [reply.seconds for reply in checks if not reply.answer.finding])


if __name__ == "__main__":
    main()

"""Find the mistakes, close calls, missed ways on, money left and bad luck in games."""

import argparse
import json
from typing import Any

from ..errors import one_line
from ..game import Game
from ..protocol.coach import CLOSE, MISTAKE, MONEY_LEFT, Finding, Review
from ..protocol.stakes import CARD_PRICE, Tally
from ..solver import steps
from ..solver.coach.review import Reviewer
from ..text.catalogue import joined
from ..text.findings import verdict_text, whole_text
from ..text.money import money_text
from .batch import add_batch_arguments, map_games

_VERDICTS = {
    "win": "the deal can be won",
    "loss": "the deal cannot be won",
    "unknown": "the solver could not tell whether the deal can be won",
}
_BLAME = {
    True: " The cards that had been seen showed a better move.",
    False: " By the cards that had been seen, it was as good a bet as the hint's.",
    None: "",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_batch_arguments(parser)


def run(args: argparse.Namespace) -> int:
    for name, report in map_games(review, args):
        print(json.dumps({"id": name, **report}) if args.json else _in_words(str(name), report))
    return 0


def review(game: Game) -> dict[str, Any]:
    reviewer = Reviewer(game)
    done, rewind = steps.run(reviewer.reviewing()), reviewer.hindsight.rewind
    back = sum(game.position.foundations) * CARD_PRICE
    return {
        "won": game.won,
        "dollars": back if done.stake.is_money else None,
        "verdict": done.verdict,
        "findings": [_as_json(finding, done, back) for finding in done.findings],
        "lost_at": done.lost_at,
        "could_know": done.could_know,
        "rewind": rewind and vars(rewind),
    }


def _as_json(finding: Finding, done: Review, back: int) -> dict[str, Any]:
    text = joined([whole_text(finding), verdict_text(done, finding)])
    entry = {"kind": finding.kind, "index": finding.index, "better": finding.better, "text": text}
    entry["habit"] = finding.habit
    if finding.wins and finding.kind in (MISTAKE, CLOSE):
        entry.update(wins=finding.wins[:2], of=finding.wins[2])
        if (tally := Tally(finding.wins)).stake.is_money:
            totals = (tally.better, tally.played)
            entry["dollars"] = [round(cards * CARD_PRICE / tally.shuffles, 2) for cards in totals]
    if finding.kind == MONEY_LEFT:
        entry["dollars"] = [back + finding.cards_left * CARD_PRICE, back]
    return entry


def _in_words(name: str, report: dict[str, Any]) -> str:
    outcome = "the game was won" if report["won"] else _VERDICTS[report["verdict"]]
    if report["dollars"] is not None:
        outcome += f"; {money_text(report['dollars'])} came back"
    lines = [f"{one_line(name)}: {outcome}"]
    for finding in report["findings"]:
        lines.append(f"  After move {finding['index']}, {finding['kind']}: {finding['text']}")
        if finding["better"]:
            lines.append("    " + " ".join(finding["better"]))
    if (lost_at := report["lost_at"]) is not None and report["dollars"] is None:
        blame = _BLAME[report["could_know"]]
        lines.append(f"  Move {lost_at + 1} left no way to win.{blame}")
    if rewind := report["rewind"]:
        lines.append(f"  After move {rewind['index']}, the {rewind['by']} wins:")
        lines.append("    " + " ".join(rewind["moves"]))
    return "\n".join(lines)

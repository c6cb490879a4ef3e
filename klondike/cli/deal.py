"""Show deals, as PySolFC board text or as JSON."""

import argparse
import json

from ..deals import Deal
from ..errors import BadInputError, one_line
from ..formats.imports import read_entries
from ..rules import Rules
from .sources import SOURCE_HELP, DealId, read_sources


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each deal")


def run(args: argparse.Namespace) -> int:
    for index, (name, entry) in enumerate(read_sources(args.sources, Rules())):
        deal = entry.deal
        if args.json:
            line: dict[str, object] = {"id": name, "tableau": deal.tableau, "stock": deal.stock}
            if entry.played or entry.options:
                line |= (entry.options or {}) | {"played": entry.played}
            print(json.dumps(line))
        else:
            print(("\n" if index else "") + _board_text(name, deal))
    return 0


def _board_text(name: DealId, deal: Deal) -> str:
    columns = ["".join(f"<{card}> " for card in pile[:-1]) + pile[-1] for pile in deal.tableau]
    board = "\n".join(["Talon: " + " ".join(deal.stock), *columns])
    text = one_line(f"Deal {name}") + "\n" + board
    return text if name == deal.number or _reads_back(text) else "// " + text


def _reads_back(text: str) -> bool:
    """An id may look like another deal, or like a damaged one."""
    try:
        return len(read_entries(text)) == 1
    except BadInputError:
        return False

"""Show deals, as PySolFC board text or as JSON."""

import argparse
import json

from ..deals import Deal
from ..errors import one_line
from .sources import SOURCE_HELP, DealId, read_sources


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCE_HELP)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each deal")


def run(args: argparse.Namespace) -> int:
    for index, (name, deal) in enumerate(read_sources(args.sources)):
        if args.json:
            print(json.dumps({"id": name, "tableau": deal.tableau, "stock": deal.stock}))
        else:
            print(("\n" if index else "") + _board_text(name, deal))
    return 0


def _board_text(name: DealId, deal: Deal) -> str:
    columns = ["".join(f"<{card}> " for card in pile[:-1]) + pile[-1] for pile in deal.tableau]
    return "\n".join([f"Deal {one_line(str(name))}", "Talon: " + " ".join(deal.stock), *columns])

"""What static/preview.js is given when the site is built: fresh deals, and how cards are drawn."""

import functools
import json
from pathlib import Path

from ..cards import DECK
from ..game import Game
from ..seen import UNSEEN
from ..ui.address import GAME_PARAMETERS, GAMES
from ..ui.table import scene
from ..ui.table.faces import CLASSIC, CLASSIC_FROM_PX, LARGE, face_paths
from ..ui.table.previews import preview_of
from .marks import filled

SOURCE = "static/preview.js"
SCRIPT = "static/vendor/preview.js"
# A new visitor gets one of these at random. Each adds six bytes to the download.
DEALS = range(500_000_001, 500_000_257)


def prepared_script(page: Path) -> bytes:
    opening = preview_of(Game(DEALS[0]))
    opening["piles"] = [
        pile[:-2] + "**" if pile.strip(UNSEEN) else pile for pile in opening["piles"]
    ]
    built = {
        "opening": opening,
        "firstDeal": DEALS[0],
        "deals": [_face_up_cards(number) for number in DEALS],
        "parameters": GAME_PARAMETERS,
        "games": GAMES,
        "large": _face(DECK[0], LARGE),
        "classic": {card: _face(card, CLASSIC) for card in DECK},
        "classicFrom": CLASSIC_FROM_PX,
        "steps": {
            "strip": scene.STRIP,
            "roomy": scene.ROOMY_STRIP,
            "down": scene.DOWN_STEP,
            "tight": scene.TIGHT_DOWN_STEP,
            "sideways": scene.FAN_STEP,
            "small": scene.SMALL_CARD_PX,
            "edge": scene.CARDS_PER_STOCK_EDGE,
        },
    }
    content = json.dumps(built, separators=(",", ":"))
    script = (page / SOURCE).read_text("utf-8")
    return filled(script, "BUILT = {}", "BUILT = " + content).encode()


@functools.cache
def _face_up_cards(deal: int) -> str:
    return "".join(pile[-1] for pile in Game(deal).position.columns)


def _face(card: str, deck: str) -> str:
    """Its paths, with "r" for the rank's outline and "s" for the suit's."""
    return "|".join(face_paths(card, deck, "r", "s"))

"""Links to what is on the table: the deal or the puzzle, and the whole game."""

from ..errors import KlondikeError
from ..formats.links import FRAGMENT, write_link
from ..game import Game
from ..text.catalogue import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Rules
    from .modes.mode import Mode


class Links:
    """`game` is empty if there are no moves to share, or too many, which `note` then says.

    With a puzzle's id, `deal` leads to that puzzle.
    """

    def __init__(self, page_address: str, game: Game, puzzle: str = "") -> None:
        self.is_own = False  # Whether the game can be a challenge, or go to another device.
        self.is_puzzle = bool(puzzle)
        if puzzle:
            self.deal = page_address + "?puzzle=" + puzzle
        elif game.deal.number is None:
            self.deal = page_address + FRAGMENT + write_link(Game(game.deal, game.rules))
        else:
            self.deal = page_address + query_for(game.deal.number, game.rules)
        self.game = self.note = ""
        try:
            self.game = page_address + FRAGMENT + write_link(game) if game.cursor else ""
        except KlondikeError as error:
            self.note = worded(error)


def table_links(page_address: str, mode: "Mode") -> Links:
    links = Links(page_address, mode.game, mode.puzzle)
    links.is_own = mode.is_own
    return links


def query_for(deal: int, rules: "Rules") -> str:
    """An address for a deal. It names every rule, or the receiver's own would apply."""
    return (
        f"?deal={deal}&draw={rules.draw}&takeback={int(rules.take_back)}"
        f"&passes={rules.passes or 'unlimited'}&scoring={rules.scoring}"
        + (f"&timed={int(rules.timed)}" if rules.scoring == "windows" else "")
    )

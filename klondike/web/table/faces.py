"""Draws a card's face, from the glyphs among the page's sprites."""

from ...cards import SUITS
from ...ui.table.faces import LARGE, face_paths
from ..platform.browser import by_id, host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..platform.browser import Element

# A face, from the page's #card, is redrawn, never added or removed. It has paths, because each
# <use> would build a tree of its own while a tap waits to be painted.
_outlines: "dict[str, str]" = {}


def draw_face(face: "Element", card: "str | None", deck: str) -> None:
    """With no card, wipe all that the deck draws."""
    shapes: tuple[str, ...] = ("",) * (3 if deck == LARGE else 6)
    if card:
        shapes = face_paths(card, deck, _outline(card[0]), _outline(card[1]))
    host.drawPaths(face, "|".join(shapes))


def _outline(glyph: str) -> str:
    if glyph not in _outlines:
        path = by_id("suit-" + glyph).firstChild if glyph in SUITS else by_id("rank-" + glyph)
        _outlines[glyph] = path.getAttribute("d")
    return _outlines[glyph]

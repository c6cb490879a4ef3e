"""Keeps 52 card elements in step with a scene. It writes only what differs, and CSS animates."""

import js

from ...cards import DECK
from ...text.catalogue import aloud
from ...text.games import place_text
from ...ui.table.faces import CLASSIC, deck_for
from ...ui.table.scene import (
    BURIED,
    COLUMNS,
    FACE_DOWN,
    PILES,
    STACKED,
    STOCK,
    WASTE,
    Geometry,
    whole,
)
from ..platform.browser import by_id, callback, document, find_all
from .faces import draw_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...deals import Deal
    from ...ui.table.scene import Scene, Spot
    from ..platform.browser import Element

_DEAL_STEP_MS = 20
# Browsers move a layer by `transform` without painting; `translate` lacks that short cut.
_PLACE = "translate(%dpx, %dpx)"
_FOOT_CHANGES = '{"subtree": true, "childList": true, "attributeFilter": ["data-offered"]}'


class Renderer:
    def __init__(self) -> None:
        self.board = by_id("board")
        self.slots = {pile: self.board.querySelector(f"[data-pile={pile}]") for pile in PILES}
        self.deck = ""
        self._foot = by_id("foot")
        self._reach = 0.0
        self._holder = holder = by_id("cards")
        holder.innerHTML = by_id("card").innerHTML * len(DECK)
        self.elements = find_all(holder, ".card")
        self._styles = [element.style for element in self.elements]
        self._index_of: dict[str, int] = {}
        self._piles: dict[str, list[Spot]] = {}
        self._written: list[tuple[str, Spot] | None] = [None] * len(DECK)
        self._marked: dict[str, list[Element]] = {}
        self._pointed: list[Element] = []
        self._stock_state = ""
        self._top_layer = 0

    def measure(self) -> Geometry:
        board = self.board.getBoundingClientRect()
        left, top = board.left, board.top
        boxes = {pile: slot.getBoundingClientRect() for pile, slot in self.slots.items()}
        slots = {
            pile: (whole(box.left - left), whole(box.top - top)) for pile, box in boxes.items()
        }
        width, height, stock = boxes[WASTE].width, boxes[WASTE].height, boxes[STOCK]
        pad = ((stock.width - width) / 2, (stock.height - height) / 2)
        slots[STOCK] = (whole(stock.left - left + pad[0]), whole(stock.top - top + pad[1]))
        grow = float(js.getComputedStyle(self.board).getPropertyValue("--grow") or 1)
        self._follow_deck(width, grow)
        bottom = boxes[COLUMNS[0]].bottom - top
        return Geometry(dict(slots), width, height, bottom, self._foot.offsetHeight, grow, pad)

    def on_resize(self, fit: "Callable[[], None]") -> None:
        on_change = callback(lambda *_: fit())
        js.ResizeObserver.new(on_change).observe(self.board)
        # This one is told before the next press can come, and not only with the next frame.
        js.MutationObserver.new(on_change).observe(self._foot, js.JSON.parse(_FOOT_CHANGES))

    def use_deal(self, deal: "Deal") -> None:
        """Number the elements by place in the deal, so that their order gives no card away."""
        self._index_of = {card: index for index, card in enumerate(deal.cards())}
        self._piles = {}
        self._holder.hidden = False  # Until now, so that measuring did not style the cards.

    def element(self, place: str) -> "Element":
        """That of a card, or the slot of a pile."""
        return self.slots[place] if place in self.slots else self.elements[self._index_of[place]]

    def is_motion_unwanted(self) -> bool:
        return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)

    def show(self, scene: "Scene") -> None:
        for pile, spots in scene.piles.items():
            before = self._piles.get(pile, [])
            if spots is not before:
                self._show_pile(pile, spots, before)
        self._piles = dict(scene.piles)
        reach = scene.reach()
        if reach != self._reach:
            self._reach = reach
            self._foot.style.setProperty("--reach", f"{reach + 6}px")

    def show_at_once(self, scene: "Scene") -> None:
        if not any(self._written):  # Cards that were never styled have nowhere to slide from.
            self.show(scene)
            return
        self.board.classList.add("still")
        self.show(scene)
        self._settle()

    def deal_out(self, scene: "Scene") -> None:
        """Gather the cards on the stock, then send them out row by row."""
        x, y = scene.geometry.slots[STOCK]
        self.board.classList.add("still")
        self.light("dealt", [])
        for card in self._index_of:
            self._write(STOCK, (card, x, y, STACKED, 100))
        self._settle()
        rows = [scene.piles[pile][row] for row in range(7) for pile in COLUMNS[row:]]
        dealt = [spot[0] for spot in rows]
        for order, card in enumerate(dealt):
            self.element(card).style.setProperty("--delay", f"{order * _DEAL_STEP_MS}ms")
        self.light("dealt", dealt)
        self._piles = {}
        self.show(scene)

    def show_stock(self, state: str) -> None:
        if state != self._stock_state:
            self._stock_state = state
            self.slots[STOCK].setAttribute("data-stock", state)

    def raise_cards(self, spots: "list[Spot]") -> None:
        # A card always lands on top of a pile, so "latest is highest" is right in flight too.
        for spot in spots:
            self._top_layer += 1
            self._styles[self._index_of[spot[0]]].zIndex = self._top_layer

    def displace(self, spots: "list[Spot]", dx: float, dy: float) -> None:
        dx, dy = round(dx), round(dy)
        for card, x, y, _, _ in spots:
            self._styles[self._index_of[card]].transform = _PLACE % (x + dx, y + dy)

    def light(self, name: str, places: "list[str]") -> None:
        self.light_elements(name, [self.element(place) for place in places])

    def light_elements(self, name: str, elements: "list[Element]") -> None:
        """Give a class to these elements, and take it from those that had it."""
        for element in self._marked.get(name, ()):
            element.classList.remove(name)
        for element in elements:
            element.classList.add(name)
        self._marked[name] = elements

    def point(self, source: "str | None", target: "str | None") -> None:
        while self._pointed:
            self._pointed.pop().removeAttribute("data-hint")
        for place, role in ((source, "source"), (target, "target")):
            if place:
                self._pointed.append(self.element(place))
                self._pointed[-1].setAttribute("data-hint", role)

    def label_again(self) -> None:
        for pile, spots in self._piles.items():
            for card, _, _, lie, _ in spots:
                if lie not in FACE_DOWN:
                    self.element(card).setAttribute("aria-label", aloud(place_text, card, pile))

    def _follow_deck(self, card_width: float, grow: float) -> None:
        page = document.documentElement
        deck = deck_for(page.getAttribute("data-deck-choice"), card_width, grow)
        if deck == self.deck:
            return
        self.deck = self._holder.className = deck
        page.setAttribute("data-deck", deck)
        for index, written in enumerate(self._written):
            if written:
                face = self.elements[index].lastChild
                draw_face(face, None, CLASSIC)  # Wipes what only that deck draws.
                draw_face(face, None if written[1][3] in FACE_DOWN else written[1][0], deck)

    def _settle(self) -> None:
        self.board.getBoundingClientRect()  # Applies the styles while transitions are off.
        self.board.classList.remove("still")

    def _show_pile(self, pile: str, spots: "list[Spot]", before: "list[Spot]") -> None:
        # Most moves change only a pile's top. Comparing the rest whole is far quicker than a loop.
        same = max(0, min(len(spots), len(before)) - 1)
        stayed = same = same if spots[:same] == before[:same] else 0
        while stayed < min(len(spots), len(before)) and spots[stayed][0] == before[stayed][0]:
            stayed += 1
        self.raise_cards(spots[stayed:])
        for index in range(same, len(spots)):
            if index >= stayed or spots[index] != before[index]:
                self._write(pile, spots[index])

    def _write(self, pile: str, spot: "Spot") -> None:
        card, x, y, lie, index_size = spot
        index = self._index_of[card]
        element, style = self.elements[index], self._styles[index]
        old_pile, old = self._written[index] or ("", ("", -1, -1, STACKED, 100))
        self._written[index] = (pile, spot)
        if (x, y) != old[1:3]:
            style.transform = _PLACE % (x, y)
        if index_size != old[4]:
            style.setProperty("--index", str(index_size / 100))
        if lie != old[3]:
            element.setAttribute("data-lie", lie)
        if (lie in _UNSPOKEN) != (old[3] in _UNSPOKEN):
            element.setAttribute("aria-hidden", "true" if lie in _UNSPOKEN else "false")
        face = None if lie in FACE_DOWN else card
        old_face = None if old[3] in FACE_DOWN else old[0]
        if face != old_face:
            _change_face(element, face, self.deck)
        if face and (face != old_face or pile != old_pile):
            element.setAttribute("data-in", pile)
            element.setAttribute("aria-label", aloud(place_text, card, pile))


_UNSPOKEN = FACE_DOWN + (BURIED,)


def _change_face(element: "Element", card: "str | None", deck: str) -> None:
    draw_face(element.lastChild, card, deck)
    if card:
        element.setAttribute("data-card", card)
        element.setAttribute("role", "button")
    else:
        for name in ("data-card", "data-in", "role", "aria-label"):
            element.removeAttribute(name)

"""Plays the page as a person does: with real pointer events, seeing only the DOM."""

import functools
import json
import math
import time

from playwright.sync_api import expect

from klondike.cards import SUITS, card_of
from klondike.formats.saves import read_save, write_save
from klondike.ui.table.scene import COLUMNS, target_pile
from tests.games import save_of

expect.set_options(timeout=30_000)

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_TOUCH = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
PHONE = {"viewport": {"width": 375, "height": 667}} | _TOUCH
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}} | _TOUCH
SIDEWAYS_PHONE = {"viewport": {"width": 667, "height": 375}} | _TOUCH

STORE = "klondike::"

READ_TABLE = """() => {
  const piles = {};
  const cards = [...document.querySelectorAll("[data-card]")];
  cards.sort((one, other) => one.style.zIndex - other.style.zIndex);
  for (const card of cards) (piles[card.dataset.in] ??= []).push(card.dataset.card);
  return piles;
}"""

_UNTIL_STILL = """async () => {
  for (let moving; (moving = document.getAnimations()).length; ) {
    await Promise.allSettled(moving.map((animation) => animation.finished));
  }
}"""

# Whether the game is won, and what `grip` and `spot` give, in one look.
_PLACES = """([card, pile]) => [
  document.querySelector("#hint[aria-disabled=true]") !== null,
  ...[`[data-card="${card}"]`, `[data-pile="${pile}"]`].map((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width * 0.2, box.y + box.width * 0.1];
  }),
]"""

_RUN = """(command) => {
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.command = command;
  button.click();
  button.remove();
}"""

# A profile's first press of Hint only tells what a hint costs. Most tests begin after that.
_KNOW_OF_HINTS = """for (const kind of ["click", "keydown"]) {
  addEventListener(kind, ({ key, target }) => {
    if (key !== "h" && !target.closest?.("[data-command=hint]")) return;
    try {
      for (const name of Object.keys(localStorage).filter((each) => each.endsWith(":current"))) {
        localStorage.setItem(name.replace(/current$/, "told-of-hints"), "1");
      }
    } catch {} // Some tests block or fill the storage.
  }, true);
}"""


def face_up_piles(position):
    """What READ_TABLE should give for a position."""
    piles = {"waste": list(position.waste)}
    for suit, height in enumerate(position.foundations):
        piles["foundation-" + SUITS[suit]] = [card_of(rank + 1, suit) for rank in range(height)]
    piles |= {name: list(position.face_up(column)) for column, name in enumerate(COLUMNS)}
    return {name: cards for name, cards in piles.items() if cards}


class Player:
    """`view` is where the game is: the page, or one of its frames."""

    def __init__(self, page, url=None, view=None, is_new_to_hints=False):
        self.page = page
        self.view = view or page
        self.url = url
        self.errors = []
        self._clicked_at = (-100, -100)
        self._clicked_when = 0
        if not is_new_to_hints:
            page.add_init_script(_KNOW_OF_HINTS)
            if view:  # A frame has loaded before it gets a player.
                view.evaluate(f"() => {{ {_KNOW_OF_HINTS} }}")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def open(self, address="", state="playing"):
        self.page.goto(self.url + address)
        return self.wait_for(state)

    def open_game(self, game, state="playing", address="", **details):
        """Visit with this game saved."""
        key = "game:a1:seed"
        self.store({key: write_save(save_of(game, **details)), "current": key})
        return self.open(address, state)

    def store(self, items):
        """Put text in the game's storage before a visit."""
        blank = {"body": '<link rel="icon" href="data:,">', "content_type": "text/html"}
        self.page.route("**/blank", lambda route: route.fulfill(**blank), times=1)
        self.page.goto(self.url + "blank")
        self.page.evaluate(
            "items => items.forEach(([key, text]) => localStorage.setItem(key, text))",
            [[STORE + key, text] for key, text in items.items()],
        )
        return self

    def with_settings(self, **settings):
        return self.store({"settings": json.dumps({"format": 1} | settings)})

    def stored(self):
        items = self.view.evaluate("() => ({...localStorage})")
        return {key.removeprefix(STORE): text for key, text in items.items()}

    def saved(self):
        """This tab's save."""
        key = self.view.evaluate("() => klondikeHost.stored('current', 'sessionStorage')")
        return read_save(self.stored()[key])

    def reload(self, state="playing"):
        self.page.reload()
        return self.wait_for(state)

    def wait_for(self, state):
        expect(self.view.locator("html")).to_have_attribute("data-state", state)
        return self

    def wait_for_menus(self):
        expect(self.view.locator("html")).to_have_attribute("data-complete", "true")
        return self

    def wait_for_preview(self):
        """It is stored a moment after the game."""
        self.view.wait_for_function(f"() => localStorage.getItem('{STORE}preview')")
        return self

    def wait_until_still(self):
        self.view.evaluate(_UNTIL_STILL)
        return self

    def card(self, card):
        return self.view.locator(f'[data-card="{card}"]')

    def pile(self, pile):
        return self.view.locator(f'[data-pile="{pile}"]')

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def press(self, name):
        """Click a button: one in a dialog or notice before the toolbar's of the same name."""
        inside = self.view.locator("dialog[open], #notices, #panel")
        button = inside.get_by_role("button", name=name, exact=True)
        self._click((button if button.count() else self.button(name)).first)
        return self

    def choose(self, item):
        """Pick from the menu."""
        self.press("Menu")
        self._click(self.view.locator("#menu").get_by_role("button", name=item))
        return self

    def run(self, command):
        """Give a command as its button would, in whichever language."""
        self.view.evaluate(_RUN, command)
        return self

    def _click(self, button):
        """A second click in the place of the last would be taken for half of a double click."""
        box = button.bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(point, self._clicked_at) < 40:
            self.page.wait_for_timeout(max(0, 500 - 1000 * (time.monotonic() - self._clicked_when)))
        button.click()
        self._clicked_at, self._clicked_when = point, time.monotonic()

    @property
    def notices(self):
        return self.view.locator("#notices")

    def stat(self, name):
        return self.view.locator(f'[data-stat="{name}"]').text_content()

    def table(self):
        return self.view.evaluate(READ_TABLE)

    def shows(self, position):
        return self.table() == face_up_piles(position)

    def grip(self, card):
        """A point on the part of a card that is never covered."""
        box = self.card(card).bounding_box()
        return box["x"] + box["width"] * 0.2, box["y"] + box["width"] * 0.1

    def spot(self, pile):
        """A point in a pile's slot, where `grip` would be on a card lying there."""
        box = self.pile(pile).bounding_box()
        return box["x"] + box["width"] * 0.2, box["y"] + box["width"] * 0.1

    def draw(self):
        self.page.mouse.click(*self.spot("stock"))

    def tap(self, card):
        self.page.mouse.click(*self.grip(card))

    def drag(self, start, end, release=True):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        if release:
            mouse.up()

    def play(self, moves):
        """Draw or drag each of some moves in notation, until the game is won."""
        for move in moves.split() if isinstance(moves, str) else moves:
            pile = target_pile(move)
            is_won, start, end = self.view.evaluate(_PLACES, [move[:2], pile])
            if is_won:
                break
            if self.view is not self.page:  # A frame has coordinates of its own.
                start, end = None, self.spot(pile)
            self._stroke(*([end] if move == "d" else [start or self.grip(move[:2]), end]))
        return self

    def _stroke(self, start, end=None):
        """A click or a drag. Playwright's mouse looks into every frame at each step of a drag."""
        steps = [("mousePressed", start), *([("mouseMoved", end)] if end else [])]
        for kind, (x, y) in [*steps, ("mouseReleased", end or start)]:
            buttons = {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
            self._devtools.send(
                "Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y} | buttons
            )

    @functools.cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def touch(self, kind, *points):
        """A real touch event: touchStart, touchMove, touchEnd or touchCancel."""
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

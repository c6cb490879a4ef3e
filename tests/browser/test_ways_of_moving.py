"""A whole game by touch in each way of moving, also with a hand that shakes."""

import math
import random

import pytest

from klondike import Game
from klondike.notation import DRAW, moved_card
from klondike.ui.table.choices import automatic_moves, tap_move
from klondike.ui.table.scene import STOCK, target_pile
from tests.browser.player import PHONE
from tests.games import won_game

GRIPS = """(selectors) => selectors.map((selector) => {
  const { x, y, width } = document.querySelector(selector).getBoundingClientRect();
  return [x + width * 0.3, y + 6];
})"""


class Finger:
    """Its touches carry their own times, so that a busy machine cannot join or part them."""

    def __init__(self, page, shakes):
        self._devtools = page.context.new_cdp_session(page)
        self._seconds = page.evaluate("Date.now()") / 1000
        self._shakes = shakes
        self._chance = random.Random(1)

    def press(self, start, end=None):
        if not self._shakes:
            self._stroke(0.6, start, end)
            return
        angle = self._chance.uniform(0, math.tau)
        x, y = end or start
        landing = x + 20 * math.cos(angle), y + 20 * math.sin(angle)
        landing = min(max(landing[0], 1), 389), landing[1]
        self._stroke(0.6, start, landing)
        self._stroke(0.07, landing, None)

    def _stroke(self, after, start, end):
        self._send("touchStart", after, start)
        if end:
            self._send("touchMove", 0.03, end)
        self._send("touchEnd", 0.03)

    def _send(self, kind, after, *points):
        self._seconds += after
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._seconds}
        self._devtools.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize(
    ("way", "look", "shakes"),
    [
        ("tap", "size=large&stock=bottom", True),
        ("pick", "", False),
        ("drag", "stock=bottom", False),
    ],
)
def test_a_game_is_won_by_touch(new_player, way, look, shakes):
    line = won_game(3)
    screen = PHONE | {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 1}
    player = new_player(reduced_motion="reduce", **screen)
    player.open(f"?deal={line.deal.number}&draw=3&input={way}&{look}").wait_for_menus()
    finger, game = Finger(player.page, shakes), Game(line.deal, line.rules)
    for move in line.moves:
        if automatic_moves(game.rules, game.position, False):
            break
        place = f'[data-pile="{target_pile(move)}"]'
        card = place if move == DRAW else f'[data-card="{moved_card(move)}"]'
        start, end = player.page.evaluate(GRIPS, [card, place])
        if target_pile(move) == STOCK:
            finger.press(start)
        elif way == "pick":
            finger.press(start)
            finger.press(end)
        else:
            is_tap = way == "tap" and tap_move(game.rules, game.position, moved_card(move)) == move
            finger.press(start, None if is_tap else end)
        game.play(move)
    assert player.wait_for("won").saved().game.moves[: game.cursor] == game.moves

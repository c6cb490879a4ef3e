"""A seeded monkey that abuses the page, and has it checked after every action."""

import collections
import random
import time

from klondike.solver.coach.habits import HABITS
from klondike.ui.table.choices import tap_move
from klondike.ui.table.scene import target_pile
from tests.browser.monkey.errands import go_for_a_win
from tests.browser.monkey.hand import Hand
from tests.browser.monkey.reach import Reach
from tests.browser.monkey.referee import SETTLING_S, Referee

SIZES = [(375, 667), (320, 568), (667, 375), (1000, 600)]
KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Escape Tab 0 1 2 3 4 5 6 7 8 9 d d f"
WEIGHTS = {
    "legal_move": 30,
    "tap_card": 8,
    "tap_anywhere": 4,
    "wild_drag": 3,
    "cancelled_touch": 2,
    "key": 25,
    "undo_or_redo": 12,
    "follow_hint": 8,
    "open_dialog": 1.5,
    "set_out_to_win": 0.15,
    "share_and_follow": 0.3,
    "export_and_import": 0.3,
    "start_a_mode": 0.8,
    "take_a_lesson": 0.2,
    "pause": 0.5,
    "resize": 0.5,
    "change_motion": 1,
    "reload": 0.5,
}
MODES = (
    "review puzzles:today puzzles:easy puzzles:hard first-game daily:today difficulty:medium "
    "show-me can-win progress challenge"
)
LONGEST_WAIT_S = 300

PREPARE = """(seed) => {
  // No two loads may draw the same numbers, or two games would get one id.
  let state = seed * 100_000 + (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}"""

PICK_CONTROL = """(chance) => {
  const area = document.querySelector("dialog:modal") ?? document.getElementById("game");
  const controls = [...area.querySelectorAll("button, summary, input")].filter((control) =>
    control.checkVisibility() && !control.matches("#tools *"));
  const control = controls[Math.floor(chance * controls.length)];
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

# Unfolds the open dialog, and finds the control for a value unless it has that already.
FIND_FIELD = """([name, value]) => {
  for (const fold of document.querySelectorAll(":modal details")) fold.open = true;
  const selector = `:modal [name=${name}]`;
  const field = document.querySelector(selector);
  if (!field) throw Error(`No ${name} in the dialog ${document.querySelector(":modal")?.id}.`);
  if (field.type === "checkbox") return field.checked !== value && selector;
  if (field.type !== "radio") return field.value !== `${value}` && `:modal select[name=${name}]`;
  const radio = `${selector}[value="${value}"]`;
  return !document.querySelector(radio).checked && radio;
}"""


class Monkey:
    """`errand` is the generator from `errands.py` that it is following, if any."""

    def __init__(self, player, seed):
        self.player = player
        self.page = player.page
        self.chance = random.Random(seed)
        self.may_reload = True
        self.errand = None
        self.counts = collections.Counter()
        self.recent = collections.deque(maxlen=12)
        self.reach = Reach()
        self._hand = Hand(self.page)
        self._referee = Referee(player)
        self._sent = None
        self._export = None
        self.page.on("filechooser", self._choose_file)
        self.page.add_init_script(f"({PREPARE})({seed})")
        player.open()
        self.check()

    @property
    def seen(self):
        return self._referee.seen

    @property
    def game(self):
        return self._referee.game

    def act(self):
        try:
            if not (self.errand and self._go_on_with_errand()):
                name = self._choose_action()
                self._note(name)
                getattr(self, name)()
            self.check()
        except Exception as error:
            error.add_note(f"After {list(self.recent)}, with {self.seen} and {self.player.errors}")
            raise

    def check(self):
        self._referee.check()
        self.reach.note(self.seen, self.game)
        assert "Nothing was imported" not in self.seen["notices"], "Its own export was refused."
        if self._sent:
            (way, moves), self._sent = self._sent, None
            if self.game.moves[: len(moves)] == moves:
                self.reach.note_move(way, self.seen)

    def _go_on_with_errand(self):
        name = self.errand.__name__
        try:
            next(self.errand)
        except StopIteration:
            self.errand = None
            return False
        self._note(name)
        return True

    def _choose_action(self):
        if self.seen.get("dialog") and self.chance.random() < 0.7:
            return "press_control"
        if self.seen["state"] == "paused" and self.chance.random() < 0.5:
            return "pause"
        return self.chance.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]

    def _note(self, name):
        self.counts[name] += 1
        self.recent.append(name)

    # What the actions and the errands are made of.

    def make(self, move, exactly=False):
        """In the chosen way of moving, as a rule. Unless `exactly`, a tap may send it elsewhere."""
        game, seen, card = self.game, self.seen, move[:2]
        if move == "d" or card not in seen["cards"]:
            self._stroke(self._near(seen["slots"]["stock"]))
            return
        start, end = self._near(seen["cards"][card]), self._near(seen["slots"][target_pile(move)])
        way = seen["input"] if self.chance.random() < 0.7 else "drag"
        is_tapped_there = not seen.get("hint") and tap_move(game.rules, game.position, card) == move
        if way == "tap" and (is_tapped_there or not exactly):
            self._stroke(start)
        elif way == "pick":
            self._stroke(start)
            self.check()
            way = way if "picked card" in self.seen["signs"] else None
            self._stroke(end)
        else:
            way = "drag"
            self._stroke(start, *[end] * self.chance.choice([1] * 9 + [2]))
        self._sent = way, [*game.moves, move]

    def press(self, selector):
        self.page.press(selector, "Space")

    def fill(self, **values):
        """Set the controls of the open dialog."""
        for name, value in values.items():
            selector = self.page.evaluate(FIND_FIELD, [name, value])
            if selector and "select" in selector:
                self.page.select_option(selector, str(value))
            elif selector:
                self.press(selector)

    def open(self, dialog):
        self.clear_the_table()
        self.player.run(dialog)
        self.wait_until(lambda: self.seen.get("dialog") == dialog)
        return self

    def clear_the_table(self):
        self.check()
        if self.seen.get("dialog") or self.seen["mode"] != "play" or self.seen["state"] == "paused":
            for command in ("close", "panel-close", "resume"):
                self.player.run(command)
            self.check()

    def dismiss_notices(self):
        for _ in range(self.page.locator("#notices .dismiss").count()):
            self.press("#notices .dismiss")
        self.check()

    def follow(self, link):
        self.page.evaluate("link => { location.hash = new URL(link).hash; }", link)

    def wait_until(self, holds, what="What the monkey waited for"):
        began = busy_at = time.monotonic()
        self.check()
        while not holds():
            now = time.monotonic()
            busy_at = now if self.seen["questions"] else busy_at
            assert now < min(began + LONGEST_WAIT_S, busy_at + SETTLING_S), f"{what} never came."
            time.sleep(min(0.01 + (now - began) / 8, 0.3))
            self.check()

    def wait_to_see(self, name):
        self.wait_until(lambda: name in self.reach.showing, name)

    def _near(self, corner):
        return corner[0] + self.chance.uniform(3, 12), corner[1] + self.chance.uniform(2, 7)

    def _any_card(self):
        places = sorted(self.seen["cards"].items()) or [("", self.seen["slots"]["stock"])]
        return self._near(self.chance.choice(places)[1])

    def _anywhere(self, overshoot=0):
        size = self.page.viewport_size
        return [self.chance.uniform(-overshoot, size[s] + overshoot) for s in ("width", "height")]

    def _stroke(self, *points):
        is_hasty = not self.errand and self.chance.random() < 0.3
        self._hand.stroke(*points, by_touch=self.chance.random() < 0.2, is_hasty=is_hasty)

    def _choose_file(self, chooser):
        if self._export:  # A random press on Import may come before any export.
            chooser.set_files({"name": "export.json", "mimeType": "", "buffer": self._export})

    # The random actions.

    def change_motion(self):
        """An animated action costs more than twice as much."""
        self.page.emulate_media(reduced_motion="reduce" if self.chance.random() < 0.85 else "null")

    def legal_move(self):
        if self.seen["mode"] == "play":
            self.make(self.chance.choice([*self.game.legal_moves(), "d", "d"]))
        else:
            tops = [self.seen["cards"][cards[-1]] for cards in self.seen["piles"].values()]
            corner = self.chance.choice([*sorted(tops), self.seen["slots"]["stock"]])
            self._stroke(self._near(corner))

    def start_a_mode(self):
        self.clear_the_table()
        self.player.run(self.chance.choice(MODES.split()))

    def take_a_lesson(self):
        self.clear_the_table()
        self.player.run("lessons:" + self.chance.choice(HABITS))
        self.press("#lesson[open] .primary")

    def follow_hint(self):
        if self.seen.get("hint"):
            self._stroke(self._near(self.seen["hint"]))
        self.page.keyboard.press("h")

    def set_out_to_win(self):
        self.errand = go_for_a_win(self)

    def share_and_follow(self):
        link = self.open("share").page.input_value("#game-link")
        self.page.keyboard.press("Escape")
        if link:
            self.follow(link)

    def export_and_import(self):
        """What is imported is the export before this one, so that it is out of date."""
        self.open("statistics")
        with self.page.expect_download(timeout=1000 * LONGEST_WAIT_S) as download:
            self.press("#export")
        made = download.value.path().read_bytes()
        self._export = self._export or made
        with self.page.expect_file_chooser():
            self.press("#import")
        self._export = made
        self.reach.visited.add("import")

    def tap_card(self):
        point = self._any_card()
        self._stroke(point)
        if self.chance.random() < 0.3:
            self._hand.stroke(point, is_hasty=True)

    def tap_anywhere(self):
        if not self.seen.get("dialog"):
            self._stroke(self._anywhere())

    def wild_drag(self):
        end = self._anywhere(overshoot=40)
        self._hand.press(self._any_card(), end)
        if self.chance.random() < 0.3:
            self.chance.choice((self.key, self.undo_or_redo, self.resize, self.pause))()
        self._hand.mouse("mouseReleased", end)

    def cancelled_touch(self):
        self._hand.press(self._any_card(), self._anywhere(), by_touch=True)
        self._hand.touch("touchCancel")

    def key(self):
        key = self.chance.choice(KEYS.split())
        # In a dialog, Enter could open a list that belongs to the browser.
        self.page.keyboard.press("Escape" if self.seen.get("dialog") else key)

    def undo_or_redo(self):
        self.page.keyboard.press(self.chance.choice("uur"))

    def open_dialog(self):
        self.page.keyboard.press(self.chance.choice("mmmn?"))

    def press_control(self):
        point = self.page.evaluate(PICK_CONTROL, self.chance.random())
        if point:
            self._stroke(point)

    def pause(self):
        self.page.keyboard.press("p")

    def resize(self):
        width, height = self.chance.choice(SIZES)
        # A window in full screen cannot be resized. Leaving that is a resize too.
        if not self.page.evaluate("document.fullscreenElement && !!document.exitFullscreen()"):
            self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        if self.may_reload:
            self.make("d")  # So that cards are in flight.
            self.page.reload(wait_until="commit")
            self.page.wait_for_selector(".card", state="attached")
            self._hand.stroke(self._any_card(), by_touch=True)  # On the preview, as a rule.
            self.page.wait_for_selector("html:not([data-state=loading])")

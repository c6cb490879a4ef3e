"""A seeded monkey that abuses the page, and checks it against the engine after every action.

    python -m tests.browser.monkey ACTIONS SEED

The seed fixes the monkey's choices and the deals. Timing still varies, as it does for a person.
"""

import collections
import itertools
import json
import random
import sys
import time

from playwright.sync_api import sync_playwright

from klondike.cards import RANK
from klondike.formats.saves import read_save
from klondike.site.server import serving
from klondike.solver.coach.habits import HABITS
from klondike.solver.exact.solving import solving
from klondike.solver.steps import run
from klondike.ui.table.scene import target_pile
from tests.browser.footprint import footprint, site_that_notes_memory
from tests.browser.player import READ_TABLE, STORE, Player, face_up_piles
from tools.chromium import launch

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
    "go_for_a_win": 0.5,
    "share_and_follow": 0.3,
    "export_and_import": 0.3,
    "start_a_mode": 0.8,
    "take_a_lesson": 0.2,
    "sit_through_a_review": 0.03,
    "pause": 0.5,
    "resize": 0.5,
    "change_motion": 0.2,
    "reload": 0.5,
}
MODES = (
    "review puzzles:today puzzles:easy puzzles:hard first-game daily:today difficulty:medium "
    "show-me can-win progress"
)
SETTLING_S = 30
REVIEW_MS = 300_000

PREPARE = """(seed) => {
  let state = (seed + Number(sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1)) | 1;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}"""

LOOK = f"""() => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const corner = (element) => (({{ x, y }}) => [x, y])(element.getBoundingClientRect());
  const [left, top] = corner(document.getElementById("board"));
  const bound = (card) => card.style.transform.match(/-?[0-9.]+/g).map(Number);
  return JSON.stringify({{
    piles: ({READ_TABLE})(),
    cards: Object.fromEntries(all("[data-card]").map((card) =>
      [card.dataset.card, [bound(card)[0] + left, bound(card)[1] + top]])),
    slots: Object.fromEntries(all("[data-pile]").map((slot) => [slot.dataset.pile, corner(slot)])),
    elements: all(".card").length,
    held: all(".held, .pressed").length,
    moves: document.getElementById("moves").textContent,
    state: document.documentElement.dataset.state,
    dialog: (all("dialog:modal")[0] ?? all("#won[open], #panel:not([hidden])")[0])?.id,
    mode: document.documentElement.dataset.mode,
    hint: all("[data-hint=source]").map(corner)[0],
    save: localStorage.getItem("{STORE}" + sessionStorage.getItem("{STORE}current")),
  }});
}}"""

REVIEW_IS_OVER = """() => document.documentElement.dataset.mode !== "review"
  || !document.getElementById("panel-title").textContent.includes("%")"""

PICK_CONTROL = """(chance) => {
  const area = document.querySelector("dialog:modal") ?? document.getElementById("game");
  const controls = [...area.querySelectorAll("button, summary, input")].filter((control) =>
    control.checkVisibility() && !control.matches("#tools *"));
  const control = controls[Math.floor(chance * controls.length)];
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def is_legal(piles):
    """In any mode, no card shows twice and each lies on one that takes it."""

    def takes(pile, under, card):
        if pile.startswith("foundation"):
            return card[1] == under[1] and RANK[card] == RANK[under] + 1
        is_other_colour = (card[1] in "DH") != (under[1] in "DH")
        return pile == "waste" or (is_other_colour and RANK[card] == RANK[under] - 1)

    cards = [card for pile in piles.values() for card in pile]
    pairs = [(pile, *pair) for pile in piles for pair in itertools.pairwise(piles[pile])]
    return len(cards) == len(set(cards)) and all(takes(*pair) for pair in pairs)


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.page = player.page
        self.chance = random.Random(seed)
        self.may_reload = True
        self.counts = collections.Counter()
        self.recent = collections.deque(maxlen=12)
        self.won = set()
        self.visited = set()
        self.reviews = 0
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._line = self._set_aside = None
        self._winning_moves = []
        self._export = b"not an export"
        self.page.on("filechooser", self._choose_file)
        self.page.on("console", self._note_a_stopped_worker)
        self.page.add_init_script(f"({PREPARE})({seed})")
        player.open()
        self.check()

    def act(self):
        if self._winning_moves:
            name = "winning_move"
        elif self.seen.get("dialog") and self.chance.random() < 0.7:
            name = "press_control"
        elif self.seen["state"] == "paused" and self.chance.random() < 0.5:
            name = "pause"
        else:
            [name] = self.chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.counts[name] += 1
        self.recent.append(name)
        try:
            getattr(self, name)()
        except Exception as error:
            error.add_note(f"After {list(self.recent)}, with {self.seen} and {self.player.errors}")
            raise
        self.check()

    def check(self):
        """Moves made at once are shown one by one, so the page gets a while to catch up."""
        deadline = time.monotonic() + SETTLING_S
        while fault := self._disagreement():
            assert time.monotonic() < deadline, (fault, list(self.recent), self.seen)
            self.page.wait_for_timeout(30)
        assert self.player.errors == [], (self.player.errors, list(self.recent), self.seen)
        own = None if self.seen["mode"] == "play" else (self._line, self.game.cursor)
        assert not (own and self._set_aside) or own == self._set_aside, list(self.recent)
        self._set_aside = own
        self.visited |= {self.seen["mode"], self.seen.get("dialog")} - {None}

    def _note_a_stopped_worker(self, line):
        if "worker was stopped" in line.text:
            self.player.errors.append(line.text)

    def _disagreement(self):
        self.seen = seen = json.loads(self.page.evaluate(LOOK))
        fields = json.loads(seen["save"])
        if (fields["id"], fields["moves"]) != self._line:
            self._line, self.game = (fields["id"], fields["moves"]), read_save(seen["save"]).game
        game = self.game
        game.seek(fields["cursor"])
        if game.won:
            self.won.add(fields["id"])
        strays = [
            card
            for pile, cards in seen["piles"].items()
            for card in cards
            if pile != "waste" and abs(seen["cards"][card][0] - seen["slots"][pile][0]) > 1
        ]
        checks = {"52 cards": seen["elements"] == 52, "at rest": not seen["held"] and not strays}
        checks["a legal table"] = is_legal(seen["piles"])
        if seen["mode"] == "play":
            checks |= {
                "piles": seen["piles"] == face_up_piles(game.position),
                "moves": seen["moves"] == str(game.cursor),
                "state": (seen["state"] == "won") == game.won,
            }
        return [name for name, holds in checks.items() if not holds]

    def _near(self, corner):
        return corner[0] + self.chance.uniform(3, 12), corner[1] + self.chance.uniform(2, 7)

    def _any_card(self):
        places = sorted(self.seen["cards"].items()) or [("", self.seen["slots"]["stock"])]
        return self._near(self.chance.choice(places)[1])

    def _anywhere(self, overshoot=0):
        size = self.page.viewport_size
        return [self.chance.uniform(-overshoot, size[s] + overshoot) for s in ("width", "height")]

    def _make(self, move):
        if move == "d" or move[:2] not in self.seen["cards"]:
            self._tap(self._near(self.seen["slots"]["stock"]))
        else:
            target = self.seen["slots"][target_pile(move)]
            drag = self.player.drag if self.chance.random() < 0.1 else self._flick
            drag(self._near(self.seen["cards"][move[:2]]), self._near(target))

    def _flick(self, start, end):
        """A press and a release with no movement between, which would wait for a frame."""
        for kind, (x, y) in (("mousePressed", start), ("mouseReleased", end)):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self._devtools.send("Input.dispatchMouseEvent", event)

    def _tap(self, point):
        if self.chance.random() < 0.3:
            self.page.touchscreen.tap(*point)
        else:
            self._flick(point, point)

    def change_motion(self):
        self.page.emulate_media(reduced_motion="reduce" if self.chance.random() < 0.75 else "null")

    def legal_move(self):
        if self.seen["mode"] == "play":
            self._make(self.chance.choice([*self.game.legal_moves(), "d", "d"]))
        else:
            tops = [self.seen["cards"][cards[-1]] for cards in self.seen["piles"].values()]
            corner = self.chance.choice([*sorted(tops), self.seen["slots"]["stock"]])
            self._tap(self._near(corner))

    def start_a_mode(self):
        self._clear_the_table()
        self.player.run(self.chance.choice(MODES.split()))

    def take_a_lesson(self):
        self._clear_the_table()
        self.player.run("lessons:" + self.chance.choice(HABITS))
        self.page.locator("#lesson[open] .primary").press("Enter")

    def sit_through_a_review(self):
        self._clear_the_table()
        self.player.run("review")
        self.page.wait_for_function(REVIEW_IS_OVER, timeout=REVIEW_MS, polling=100)
        self.reviews += self.page.get_attribute("html", "data-mode") == "review"

    def follow_hint(self):
        if self.seen.get("hint"):
            self._tap(self._near(self.seen["hint"]))
        self.page.keyboard.press("h")

    def go_for_a_win(self):
        """Begin again if this position is lost, and set out on the solver's line if it has one."""
        self._clear_the_table()
        game = self.game
        for position in (game.position, game.position_at(0)):
            self._winning_moves = run(solving(position, game.rules, 300)).moves
            if self._winning_moves:
                if position is not game.position:
                    self.player.run("restart")
                return

    def winning_move(self):
        """Safe cards may go up by themselves, and then the line is left."""
        move = self._winning_moves.pop(0)
        if move in self.game.legal_moves():
            self._make(move)
        else:
            self._winning_moves = []

    def share_and_follow(self):
        self._open("share")
        link = self.page.locator("#game-link").input_value()
        self.page.keyboard.press("Escape")
        if link:
            self.page.evaluate("link => { location.hash = new URL(link).hash; }", link)

    def export_and_import(self):
        """What is imported is the export before this one, so that it is out of date."""
        self._open("statistics")
        with self.page.expect_download(timeout=REVIEW_MS) as download:
            self.page.locator("#export").press("Enter")
        with self.page.expect_file_chooser():
            self.page.locator("#import").press("Enter")
        self._export = download.value.path().read_bytes()
        self.visited.add("import")

    def _choose_file(self, chooser):
        chooser.set_files({"name": "export.json", "mimeType": "", "buffer": self._export})

    def _clear_the_table(self):
        for command in ("close", "panel-close", "resume"):
            self.player.run(command)
        self.check()

    def _open(self, dialog):
        self._clear_the_table()
        self.player.run(dialog).page.wait_for_selector(f"#{dialog}[open]")
        self.visited.add(dialog)

    def tap_card(self):
        self.page.mouse.click(*self._any_card(), click_count=self.chance.choice((1, 1, 2)))

    def tap_anywhere(self):
        if not self.seen.get("dialog"):
            self._tap(self._anywhere())

    def wild_drag(self):
        self.player.drag(self._any_card(), self._anywhere(overshoot=40), release=False)
        if self.chance.random() < 0.3:
            self.chance.choice((self.key, self.undo_or_redo, self.resize, self.pause))()
        self.page.mouse.up()

    def cancelled_touch(self):
        self.player.touch("touchStart", self._any_card())
        self.player.touch("touchMove", self._anywhere())
        self.player.touch("touchCancel")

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
            self._tap(point)

    def pause(self):
        self.page.keyboard.press("p")

    def resize(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        if self.may_reload:
            self._make("d")  # So that cards are in flight.
            self.page.reload(wait_until="commit")
            self.page.wait_for_selector(".card", state="attached")
            self.page.touchscreen.tap(*self._any_card())  # On the preview, as a rule.
            self.page.wait_for_selector("html:not([data-state=loading])")


def main(actions, seed):
    with sync_playwright() as playwright, serving(site_that_notes_memory()) as server:
        size = dict(zip(("width", "height"), SIZES[0], strict=True))
        # With no GPU, painting would take most of the run.
        screen = {"viewport": size, "has_touch": True, "device_scale_factor": 0.5}
        page = launch(playwright).new_context(**screen).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable")
        monkey = Monkey(Player(page, server.url), seed)
        for count in range(1, actions + 1):
            # A reload frees all memory, so a leak can show only once the reloads stop.
            monkey.may_reload = count < actions // 10
            monkey.act()
            if count % max(1, actions // 20) == 0:
                print(f"{count:6} actions: {footprint(page, devtools)}", flush=True)
        print(f"No fault. Games won: {len(monkey.won)}. Reviews read to the end: {monkey.reviews}.")
        print("Actions:", dict(monkey.counts))
        print("Visited:", ", ".join(sorted(monkey.visited)))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))

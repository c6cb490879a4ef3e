"""Reads the page after each of the monkey's actions, and holds it to the engine."""

import itertools
import json
import time

from klondike.cards import RANK
from klondike.formats.saves import read_save
from tests.browser.player import READ_TABLE, STORE, face_up_piles

SETTLING_S = 30

# What tells that a thing is on the screen.
_CHART = "#summary:not([hidden]) svg:not([data-draft]) #summary-play[d^=M]"
SIGNS = {
    "end screen": "#won[open]",
    "end screen's chart": f"#won[open] {_CHART}",
    "review's chart": f"[data-mode=review] #panel {_CHART}",
    "hint": "[data-mode=play] [data-hint=source]",
    "picked card": ".picked",
    "rival's progress": "#rival:not([hidden])",
    "challenge's results": "#challenge[open] #challenge-table:not([hidden]) tr.own ~ tr, "
    "#challenge[open] #challenge-table:not([hidden]) tr ~ tr.own",
    "challenge's chart": "#challenge[open] #challenge-chart path[d^=M] + path[d^=M]",
}

# Notes the questions that the worker has yet to answer, and the last review that the player asked
# for. Progress reviews other games in the background.
_OVERHEAR = """{
  const [send, questions, heard] = [Worker.prototype.postMessage, new Map(), new WeakSet()];
  const note = (text) => {
    const [, kind, { number, job, is_background }] = JSON.parse(text);
    if (kind === "wire.Ask") questions.set(number, job[1]);
    if (job?.[1] === "coach.Examine" && !is_background) window.review = { number, text };
    if (kind === "wire.Cancel" || kind === "wire.Answered") questions.delete(number);
  };
  window.questions = questions;
  Worker.prototype.postMessage = function (text) {
    if (!heard.has(this)) this.addEventListener("message", ({ data }) => note(data));
    heard.add(this);
    note(text);
    send.call(this, text);
  };
}"""

_LOOK = f"""window.look = () => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const corner = (element) => (({{ x, y }}) => [x, y])(element.getBoundingClientRect());
  const [left, top] = corner(document.getElementById("board"));
  const bound = (card) => card.style.transform.match(/-?[0-9.]+/g).map(Number);
  const {{ state, mode, input, stockAt, size, leftHanded }} = document.documentElement.dataset;
  return JSON.stringify({{
    state, mode, input,
    layout: [stockAt, size, leftHanded === "true"],
    piles: ({READ_TABLE})(),
    cards: Object.fromEntries(all("[data-card]").map((card) =>
      [card.dataset.card, [bound(card)[0] + left, bound(card)[1] + top]])),
    slots: Object.fromEntries(all("[data-pile]").map((slot) => [slot.dataset.pile, corner(slot)])),
    elements: all(".card").length,
    held: all(".held, .pressed").length,
    moves: document.getElementById("moves").textContent,
    dialog: (all("dialog:modal")[0] ?? all("#won[open], #panel:not([hidden])")[0])?.id,
    hint: all("[data-hint=source]").map(corner)[0],
    signs: Object.entries({json.dumps(SIGNS)})
      .filter(([, selector]) => document.querySelector(selector)).map(([name]) => name),
    hasDollars: document.getElementById("summary-chart")?.textContent.includes("$"),
    notices: document.getElementById("notices").textContent,
    questions: [...questions.values()],
    reviewed: mode === "review" ? window.review?.text : undefined,
    isReviewing: questions.has(window.review?.number),
    save: localStorage.getItem("{STORE}" + sessionStorage.getItem("{STORE}current")),
  }});
}};"""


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


class Referee:
    """`seen` is the page as last read, and `game` the player's own, from its save."""

    def __init__(self, player):
        self._player = player
        self._devtools = player.page.context.new_cdp_session(player.page)
        self._line = self._set_aside = None
        self.seen = {}
        player.page.on("console", self._note_a_stopped_worker)
        player.page.add_init_script(_OVERHEAR + _LOOK)

    def check(self):
        """Moves made at once are shown one by one, so the page gets a while to catch up."""
        deadline = time.monotonic() + SETTLING_S
        while fault := self._disagreement():
            assert time.monotonic() < deadline, fault
            self._player.page.wait_for_timeout(50)
        assert self._player.errors == []
        own = None if self.seen["mode"] == "play" else (self._line, self.game.cursor)
        is_kept = not (own and self._set_aside) or own == self._set_aside
        assert is_kept, "Another mode changed the player's game."
        self._set_aside = own

    def _note_a_stopped_worker(self, line):
        if "worker was stopped" in line.text:
            self._player.errors.append(line.text)

    def _disagreement(self):
        answer = self._devtools.send("Runtime.evaluate", {"expression": "look()"})
        assert "exceptionDetails" not in answer, answer
        self.seen = seen = json.loads(answer["result"]["value"])
        fields = json.loads(seen["save"])
        self.game_id = fields["id"]
        if (fields["id"], fields["moves"]) != self._line:
            self._line, self.game = (fields["id"], fields["moves"]), read_save(seen["save"]).game
        game = self.game
        game.seek(fields["cursor"])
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

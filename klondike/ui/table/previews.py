"""Positions for static/preview.js to show before Python starts. They hold no face-down card."""

import json

from ...cards import card_of
from ...formats.saves import write_save
from ...seen import UNSEEN
from ..address import RULES
from ..events import GameStarted, MarksChanged, Played, Retraced
from .scene import stock_state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...game import Game
    from ..events import Events
    from ..platform import Clock
    from ..session import Session
    from ..storage.store import Store

KEY = "preview"
_AFTER_MOVE_MS = 600  # So that writing it never holds up a moving card.


def preview_of(game: "Game") -> "dict[str, Any]":
    """The piles are in the page's order, each from its bottom card."""
    position = game.position
    piles = [UNSEEN * len(position.stock), "".join(position.waste)]
    for suit, height in enumerate(position.foundations):
        piles.append("".join([card_of(rank + 1, suit) for rank in range(height)]))
    for column, hidden in enumerate(position.hidden):
        piles.append(UNSEEN * hidden + "".join(position.face_up(column)))
    return {"piles": piles, "fan": game.rules.draw, "stock": stock_state(game.rules, position)}


def _fitting_parameters(game: "Game") -> "list[str]":
    """An address that asks for nothing but these opens this game, if it was the last one."""
    options = game.rules.options()
    fits = [] if game.deal.number is None else [f"deal={game.deal.number}"]
    for parameter, (option, values) in RULES.items():
        fits += [f"{parameter}={text}" for text in values if values[text] == options[option]]
    return fits


class PreviewKeeper:
    """Stores the player's position for the next visit, with a fingerprint of the save it shows."""

    def __init__(
        self,
        store: "Store",
        session: "Session",
        fingerprint: "Callable[[str], str]",
        events: "Events",
        clock: "Clock",
    ) -> None:
        self._store = store
        self._session = session
        self._fingerprint = fingerprint
        timer = clock.timer(self.keep)
        timer.start(_AFTER_MOVE_MS)
        changes = (GameStarted, Played, Retraced, MarksChanged)
        events.on_any(changes, lambda: timer.start(_AFTER_MOVE_MS))

    def keep(self) -> None:
        save = self._session.save
        if save.paused or not self._session.is_saved:
            self._store.remove(KEY)
            return
        preview = preview_of(save.game)
        preview["fits"] = _fitting_parameters(save.game)
        preview["won"] = save.game.won
        preview["save"] = self._fingerprint(write_save(save))
        self._store.set(KEY, json.dumps(preview))

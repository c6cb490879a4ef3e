"""What a tap means in each way of moving: send the card, pick it and then its place, or nothing."""

from ...notation import to_column, to_foundation
from ...text.catalogue import say
from .choices import tap_move
from .scene import COLUMNS, FOUNDATIONS, STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...game import Game
    from ..storage.settings import Settings
    from .scene import Hit, Scene

    class Surface(Protocol):
        """What taps act on."""

        pointed: str | None

        @property
        def scene(self) -> Scene: ...
        @property
        def game(self) -> Game: ...
        @property
        def takes_input(self) -> bool: ...
        def tap(self, pile: str, card: str | None) -> bool: ...
        def play(self, move: str) -> None: ...
        def refuse(self, places: list[str], reason: str) -> None: ...
        def run_of(self, move: str | None) -> tuple[str, ...]: ...
        def target_of(self, move: str) -> str: ...


class Taps:
    def __init__(
        self, table: "Surface", light: "Callable[[str, list[str]], None]", settings: "Settings"
    ) -> None:
        self._table = table
        self._light = light
        self._settings = settings
        self.picked: str | None = None  # The card that waits for a tap on its place.

    def hit(self, x: float, y: float) -> "Hit | None":
        """What a press at a point is on. Bare felt takes a picked card, or puts it back."""
        scene = self._table.scene
        hit = scene.hit(x, y)
        if hit is None and self.picked:
            hit = (scene.column_at(x, y) or scene.pile_of(self.picked), None)
        return hit

    def choose(self, pile: str, card: "str | None") -> bool:
        """Act on a tap, and say whether it did anything."""
        table, way = self._table, self._settings["input"]
        if not table.takes_input:
            table.refuse(
                [card or table.scene.top_of(pile)], say("These cards cannot move just now.")
            )
            return False
        if self.picked and pile != STOCK:
            self._place(self.picked, pile, card)
        elif way == "tap" or not (card and self._moves_of(card)):
            return table.tap(pile, card)
        elif way == "pick":
            self.pick(card)
        else:
            table.refuse(
                [card], say("Drag the card to its place. Settings has other ways to move.")
            )
            return False
        return True

    def best_move(self, pile: str, card: "str | None") -> "str | None":
        """The move that is lit, or else the likeliest. With none, the player is told why."""
        table = self._table
        rules, position = table.game.rules, table.game.position
        if card is None:
            cards = [spot[0] for spot in table.scene.piles[pile]]
            if cards:
                table.refuse(
                    cards, say("A face-down card turns up once the cards on it have moved.")
                )
            else:
                table.refuse([pile], say("There is nothing to pick up here."))
            return None
        run = rules.lifted(position, card)
        if not run:
            table.play(to_foundation(card))  # The rules say why not.
            return None
        move = table.pointed if card in table.run_of(table.pointed) else None
        move = move or tap_move(rules, position, card)
        if move is None:
            table.refuse(list(run), say("That card has nowhere to go."))
        return move

    def pick(self, card: "str | None") -> None:
        """Light a card and its places; with None, put it back."""
        if card or self.picked:
            self.picked, game = card, self._table.game
            moves = self._moves_of(card) if card else []
            self._light("picked", list(game.rules.lifted(game.position, card)) if card else [])
            self._light("target", [self._table.target_of(move) for move in moves])

    def _place(self, picked: str, pile: str, card: "str | None") -> None:
        """Move the picked card to a pile. If it cannot go, the tapped card may be the one meant."""
        move = None
        if pile in COLUMNS:
            move = to_column(picked, COLUMNS.index(pile))
        elif pile in FOUNDATIONS:
            move, card = to_foundation(picked), None
        is_home = pile == self._table.scene.pile_of(picked)
        if card and card != picked and self._moves_of(card) and move not in self._moves_of(picked):
            self.pick(card)
        elif move and not is_home:
            self._table.play(move)
        else:
            self.pick(None)

    def _moves_of(self, card: str) -> "list[str]":
        game = self._table.game
        return game.rules.moves_of(game.position, card)

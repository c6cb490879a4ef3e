"""Klondike solitaire. The names listed here are the whole public API."""

from .deals import Deal
from .errors import BadInputError, IllegalMoveError, KlondikeError
from .game import Game
from .position import Position
from .rules import Rules

__all__ = [
    "BadInputError",
    "Deal",
    "Game",
    "IllegalMoveError",
    "KlondikeError",
    "Position",
    "Rules",
]

"""Which of the menu's entries make sense now."""

from .table.choices import cards_that_rise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .modes.stage import Stage
    from .storage.unfinished import Unfinished


class Menu:
    def __init__(self, stage: "Stage", unfinished: "Unfinished") -> None:
        self._stage = stage
        self._unfinished = unfinished

    def left_out(self, *, has_keys: bool, has_pause: bool, can_fill_screen: bool) -> "list[str]":
        """The commands that are not to be offered. `has_pause` if the toolbar has room for it."""
        mode = self._stage.mode
        game = mode.game
        is_open = mode.is_own and not game.won
        makes_sense = {
            "pause": is_open and mode.takes_input and not has_pause,
            "send-up": mode.takes_input
            and cards_that_rise(game.rules, game.position, only_safe=False),
            "restart": mode.is_own and game.cursor,
            "can-win": is_open,
            "review": is_open and game.cursor,
            "unfinished": self._unfinished.has_any(),
            "keys": has_keys,
            "full-screen": can_fill_screen,
        }
        return [command for command, does in makes_sense.items() if not does]

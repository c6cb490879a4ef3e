"""What the coach does unasked: it offers the first game, and keeps progress up to date."""

from ...text.catalogue import say
from ..events import ModeChanged, Played, ResultEntered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..address import Address
    from ..commands import Commands
    from ..events import Events
    from ..modes.stage import Stage
    from ..notices import Notices
    from ..parts import Parts
    from ..platform import Page
    from ..storage.store import Store

WELCOMED = "welcomed"
FIRST_GAME = "first-game"  # Its moves, while it is on the table.
FOLLOWS_PROGRESS = "follows-progress"
# Only someone who has played before has a key that starts with one of these.
_SIGNS_OF_PLAY = ("result:", "statistics", "progress", WELCOMED, FIRST_GAME)


def is_idle(page: "Page", address: "Address", stage: "Stage") -> bool:
    """Whether the visitor came to the game itself, for nothing in particular, and has not moved."""
    mode = stage.mode
    return mode.is_own and not (mode.game.length or page.is_framed or address.names_a_game)


def offer_first_game(
    store: "Store", notices: "Notices", commands: "Commands", events: "Events"
) -> None:
    """Where the offer cannot be remembered it is not made, or it would be made every time."""
    if any([store.keys_under(sign) for sign in _SIGNS_OF_PLAY]) or not store.set(WELCOMED, "1"):
        return
    learn = commands.action(say("Learn to play"), "first-game")
    notices.show(say("New to solitaire?"), [learn], key=WELCOMED)
    events.on_any((Played, ModeChanged), lambda: notices.dismiss(WELCOMED))


def offer_to_go_on(
    store: "Store", notices: "Notices", commands: "Commands", events: "Events"
) -> None:
    """The page was closed or reloaded during the first game."""

    def decline() -> None:
        if notices.dismiss(FIRST_GAME):
            store.remove(FIRST_GAME)

    if store.get(FIRST_GAME) is not None:
        notices.show(
            say("You were in the middle of the first game."),
            [commands.action(say("Go on"), FIRST_GAME)],
            key=FIRST_GAME,
            closed=lambda: store.remove(FIRST_GAME),
        )
        events.on_any((Played,), decline)
        events.on_any((ModeChanged,), lambda: notices.dismiss(FIRST_GAME))


def follow_progress(store: "Store", parts: "Parts", events: "Events") -> None:
    """Someone who never looks at their progress is spared the work."""

    def wake() -> None:
        if store.get(FOLLOWS_PROGRESS):
            parts.need("progress", lambda _: None)

    events.on_any((ResultEntered,), wake)

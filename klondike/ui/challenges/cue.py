"""What challenges need of every visit. It is small, and fetches the rest when that is wanted."""

from ...formats.packing import checksum, pack_rules
from ..coach.keeper import KEY
from ..events import GameStarted, Played, Retraced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...deals import Deal
    from ...rules import Rules
    from ..coach.keeper import ProgressKeeper
    from ..events import Events
    from ..parts import Parts
    from ..session import Session
    from ..storage.store import Store

# Kinds of note.
CHALLENGE = "challenge"  # A token with at most one result.
PLAYED_ON = "played-on"  # A game that was given up or left, and went on with help.


def challenge_key(deal: "Deal", rules: "Rules") -> str:
    """The same for the same cards, whether or not they came with their number."""
    return pack_rules(rules) + checksum(" ".join(deal.cards()))


def cue_challenges(
    session: "Session", progress: "ProgressKeeper", store: "Store", parts: "Parts", events: "Events"
) -> None:
    def wake() -> None:
        key = challenge_key(session.game.deal, session.game.rules)
        # Searching the text spares every visit the reading of it.
        if f"\n{CHALLENGE} {key}" in (store.get(KEY) or ""):
            parts.need("challenge", lambda _: None)

    def note_playing_on() -> None:
        save = session.save
        is_helped_after_a_loss = save.assisted and (save.gave_up or save.counted)
        if is_helped_after_a_loss and save.game_id not in progress.read().notes(PLAYED_ON):
            progress.note(PLAYED_ON, save.game_id)

    events.on_any((GameStarted,), wake)
    events.on_any((Played, Retraced), note_playing_on)
    wake()

"""Changes the language in mid-visit, leaving the game as it is."""

from ..text.catalogue import say
from .events import LanguageChanged, Problem, SettingsChanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .events import Events
    from .storage.settings import Settings


class Languages:
    """`load` fetches the words for a value of the setting, and then calls `arrived`."""

    def __init__(
        self, load: "Callable[[str], object]", settings: "Settings", events: "Events"
    ) -> None:
        self._load = load
        self._settings = settings
        self._events = events
        self._shown = self._wanted = settings["lang"]
        self._is_chosen_here = False
        events.on(SettingsChanged, self._follow)

    def arrived(self, is_here: bool, choice: str) -> None:
        if choice != self._wanted:
            return  # Another was chosen while this one was on its way.
        if is_here:
            self._shown = choice
            self._events.emit(LanguageChanged())
            return
        # The choice of another tab or a host page is not this tab's to take back.
        if self._is_chosen_here:
            self._wanted = self._shown
            self._settings.change({"lang": self._shown}, is_chosen=False)
        self._events.emit(Problem(say("That language could not be loaded. Check your connection.")))

    def _follow(self, change: SettingsChanged) -> None:
        if self._settings["lang"] != self._wanted:
            self._wanted, self._is_chosen_here = self._settings["lang"], change.is_chosen
            self._load(self._wanted)

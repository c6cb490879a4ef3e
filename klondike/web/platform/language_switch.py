"""Has boot.js load another language."""

from ...text.language import use_language
from ...ui.languages import Languages
from .browser import callback, host
from .language import BrowserLanguage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.events import Events
    from ...ui.storage.settings import Settings


def follow_language(settings: "Settings", events: "Events") -> None:
    def arrived(is_here: bool, choice: str) -> None:
        use_language(BrowserLanguage())
        languages.arrived(is_here, choice)

    on_arrival = callback(arrived)
    languages = Languages(lambda choice: host.changeLanguage(choice, on_arrival), settings, events)

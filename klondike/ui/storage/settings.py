"""The player's choices, among them the rules for the next game.

A value comes from the last of these that has one: the defaults, the site's owner, the player, the
address. But an address's value that the player has once overruled no longer counts.
"""

import json

from ...errors import BadInputError, KlondikeError, quoted
from ...formats.jsontext import is_whole
from ...formats.saves import GRADES, NewerFormatError, read_versioned
from ...rules import OPTIONS, Rules
from ...scoring import SCORING_NAMES
from ...text.catalogue import say
from ..events import Problem, SettingsChanged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..events import Events
    from .store import Store

    Values = dict[str, Any]

FORMAT = 2
KEY = "settings"  # static/boot.js reads it too, to dress the table before Python starts.
LANGUAGES = ("en", "de", "es", "fr", "it", "pt-BR", "ru", "ja", "zh-Hans")
_OFF = (False, True)
_ON = (True, False)
_MOST_OVERRULED = 20
# These suit a screen or a hand on it, so no export carries them.
OF_THE_DEVICE = ("stock", "size", "input", "remember_stock")
_PASSES_GO_WITH = ("draw", "scoring")

# The values of each setting; the first is its default.
CHOICES: "dict[str, tuple[Any, ...]]" = {
    "draw": (1, 3),
    "take_back": _ON,
    "passes": (0, 1, 3),
    "scoring": SCORING_NAMES,
    "timed": _OFF,
    "carry_balance": _OFF,
    "difficulty": ("random", "winnable") + GRADES,
    "theme": ("green", "blue", "wine", "night", "light"),
    "back": ("navy", "crimson", "teal", "plum", "ivory"),
    "deck": ("auto", "classic", "large"),
    "lang": ("auto",) + LANGUAGES,
    "four_colour": _OFF,
    "left_handed": _OFF,
    "stock": ("top", "bottom"),
    "size": ("normal", "large"),
    "input": ("tap", "pick", "drag"),
    "remember_stock": _OFF,
    "speed": ("normal", "slow", "fast", "off"),
    "auto_safe": _OFF,
    "show_clock": _ON,
    "show_score": _ON,
    "sound": _OFF,
    "live_verdict": _OFF,
    "tutor": _OFF,
    "letter_keys": _ON,
}
_DEFAULTS: "Values" = {name: choices[0] for name, choices in CHOICES.items()}
_DEFAULTS["balance_since"] = 0  # When `carry_balance` was last switched on, by `Session.stamp`.


class Settings:
    """`owners` and `asked` are the site's values and the address's. They may hold a `table`."""

    def __init__(self, store: "Store", events: "Events", owners: "Values", asked: "Values") -> None:
        self._store = store
        self._events = events
        self._owners = owners
        self._asked = asked
        self._unstored: Values = {}  # Choices made while the stored text may not be overwritten.
        self.problem: str | None = None
        self.values = self._layered(self._asked)

    def __getitem__(self, name: str) -> "Any":
        return self.values[name]

    @property
    def carried_since(self) -> "int | None":
        """From when Vegas games go into the balance, if they do."""
        return self["balance_since"] if self["carry_balance"] else None

    def adopt(self, values: "Values") -> bool:
        """Take another device's values, but for any chosen here. Says whether any differed."""
        before, chosen = self.own_values(), self._stored() or {}
        kept = list(OF_THE_DEVICE) + list(chosen) + ["overruled"]
        # The rules go together, and so do the balance and its beginning.
        for group in (OPTIONS, ("carry_balance", "balance_since")):
            kept += group if set(group) & set(chosen) else ()
        self.change({name: values[name] for name in values if name not in kept}, is_chosen=False)
        return self.own_values() != before

    def own_values(self) -> "Values":
        """The settings as they are stored now, without the address's: what an export holds."""
        values = self._layered({})
        return {name: values[name] for name in _DEFAULTS if name not in OF_THE_DEVICE}

    def rules(self, overrides: "Values | None" = None) -> Rules:
        """The chosen rules, but for the options that an address names."""
        values = _overridden(self.values, overrides or {})
        values["timed"] = values["timed"] and values["scoring"] == "windows"
        return Rules(**{name: values[name] for name in OPTIONS})

    def change(self, changes: "Values", *, is_chosen: bool = True) -> None:
        """Apply changes, and store them over whatever another tab has stored meanwhile."""
        changes = checked_settings(changes)
        stored = self._stored()
        chosen = self._unstored if stored is None else stored
        overruled = list(chosen.get("overruled", []))
        for name, value in self._asked.items():
            if changes.get("theme" if name == "table" else name, value) != value:
                overruled = [pair for pair in overruled if pair != [name, value]] + [[name, value]]
        chosen.update(changes)
        chosen["overruled"] = overruled[-_MOST_OVERRULED:]
        if stored is None or not self._store.keep(KEY, json.dumps(dict(stored, format=FORMAT))):
            self._events.emit(
                Problem(say("Your choice cannot be saved, so it lasts only until you leave."))
            )
        self.follow_store(is_chosen=is_chosen)

    def ask(self, asked: "Values") -> None:
        """Take other values from the address's side, as when a host page changes the theme."""
        self._asked = asked
        self.follow_store()

    def follow_store(self, *, is_chosen: bool = False) -> None:
        before, self.values = self.values, self._layered(self._asked)
        names = set(before) | set(self.values)
        changed = [name for name in names if before.get(name) != self.values.get(name)]
        if changed:
            self._events.emit(SettingsChanged(changed, is_chosen))

    def _layered(self, asked: "Values") -> "Values":
        stored = self._stored()
        chosen = dict(self._unstored if stored is None else stored)
        overruled = chosen.pop("overruled", [])
        values = _overridden(_DEFAULTS, self._owners)
        if "theme" in chosen or "theme" in asked:
            values.pop("table", None)
        values.update(chosen)
        asked = {n: v for n, v in asked.items() if [n, v] not in overruled}
        if "passes" in chosen and all(
            [asked.get(n, values[n]) == values[n] for n in _PASSES_GO_WITH]
        ):
            asked["passes"] = asked.get("passes", chosen["passes"])
        return _overridden(values, asked)

    def _stored(self) -> "Values | None":
        """The stored settings, or None if what is stored must not be overwritten."""
        text = self._store.get(KEY)
        try:
            return {} if text is None else checked_settings(read_versioned(text, FORMAT))
        except NewerFormatError:
            self.problem = say(
                "Your settings come from a newer version, and were left as they are."
            )
            return None
        except KlondikeError:
            self.problem = say(
                "Your settings were damaged. They were set aside, and defaults apply."
            )
            return {} if self._store.set_aside(KEY) else None


def checked_settings(values: "Values") -> "Values":
    """The known settings among `values`, of any version. A wrong value raises BadInputError."""
    known = {name: value for name, value in values.items() if name in _DEFAULTS or name in _OTHERS}
    for name, value in known.items():
        if not (_OTHERS[name](value) if name in _OTHERS else _is_among(value, CHOICES[name])):
            raise BadInputError(
                "The setting {name} cannot be {text}.", name=quoted(name), text=quoted(value)
            )
    if "winnable" in known:  # Version 1 had this in place of a difficulty.
        known["difficulty"] = "winnable" if known.pop("winnable") else "random"
    return known


def _is_among(value: object, choices: "tuple[object, ...]") -> bool:
    return type(value) is type(choices[0]) and value in choices


_OTHERS = {
    "winnable": lambda value: isinstance(value, bool),
    "balance_since": lambda value: is_whole(value, 0, 10**15),
    "overruled": lambda value: isinstance(value, list),
}


def _overridden(values: "Values", overrides: "Values") -> "Values":
    """A number of passes that is not named goes with the scoring that is."""
    result = dict(values, **overrides)
    is_vegas = result["scoring"] == "vegas"
    if "passes" not in overrides and ("scoring" in overrides or (is_vegas and "draw" in overrides)):
        result["passes"] = Rules(result["draw"], scoring=result["scoring"]).passes
    return result

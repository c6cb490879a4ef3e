"""Messages as JSON, and the ones that carry every job."""

import json

from ..deals import Deal
from ..rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol, TypeVar

    from ..game import Game

    Result_co = TypeVar("Result_co", covariant=True)

    class Job(Protocol[Result_co]):
        """A message whose class names the type of its answer."""

        @property
        def answer(self) -> type[Result_co]: ...


_KIND = "$"
_RULES = "rules"


class Message:
    """Its attributes are its constructor's arguments: JSON values, Rules and other messages."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__dict__!r})"


class History(Message):
    """A deal with every card known, its rules, and some moves."""

    def __init__(self, cards: str, rules: Rules, moves: str = "") -> None:
        self.cards = cards
        self.rules = rules
        self.moves = moves

    @staticmethod
    def of(game: "Game") -> "History":
        return History(" ".join(game.deal.cards()), game.rules, " ".join(game.moves))

    @staticmethod
    def dealt(deal: Deal, rules: Rules) -> "History":
        return History(" ".join(deal.cards()), rules)

    def deal(self) -> Deal:
        return Deal.from_cards(self.cards.split())


class Progress(Message):
    """What a long job yields on its way. A job with more to tell has a subclass."""

    def __init__(self, done: int, total: int) -> None:
        self.done = done
        self.total = total


class Ask(Message):
    """A background job waits for all others."""

    def __init__(self, number: int, job: "Job[object]", is_background: bool = False) -> None:
        self.number = number
        self.job = job
        self.is_background = is_background


class Cancel(Message):
    def __init__(self, number: int) -> None:
        self.number = number


class Progressed(Message):
    def __init__(self, number: int, progress: Progress) -> None:
        self.number = number
        self.progress = progress


class Working(Message):
    """A sign of life from a worker that has had nothing else to say."""


class Answered(Message):
    def __init__(self, number: int, answer: object) -> None:
        self.number = number
        self.answer = answer


class Failed(Message):
    """`cause` is for a developer."""

    def __init__(self, number: int, cause: str) -> None:
        self.number = number
        self.cause = cause


def family_of(message: object) -> str:
    """The name of the module here that defines a message."""
    return type(message).__module__.split(".")[-1]


def encode(message: Message) -> str:
    return json.dumps(_plain(message))


def decode(text: str) -> object:
    return _built(json.loads(text))


def _plain(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if isinstance(value, Rules):
        return [_KIND, _RULES, value.options()]
    if isinstance(value, Message):
        fields = {name: _plain(field) for name, field in value.__dict__.items()}
        return [_KIND, family_of(value) + "." + type(value).__name__, fields]
    return value


def _built(value: "Any") -> object:
    if not isinstance(value, list):
        return value
    if value[:1] != [_KIND]:
        return [_built(item) for item in value]
    _, kind, fields = value
    if kind == _RULES:
        return Rules.from_options(fields)
    family, name = kind.split(".")
    module = __import__("klondike.protocol." + family, None, None, [name])
    return getattr(module, name)(**{name: _built(field) for name, field in fields.items()})

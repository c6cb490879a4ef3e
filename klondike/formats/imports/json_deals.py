"""Deal JSON, Solvitaire's JSON and the game's own saves: one object, or a list of them."""

from ...cards import DECK, builds_on
from ...deals import Deal, parse_deal_number
from ...errors import BadInputError, KlondikeError, mark
from ..jsontext import Reader
from ..saves import read_save
from .boards import PLAYED_PILES, mid_play, wrongly_face_down
from .entry import JSON, Entry, check_count, options_in
from .lines import Lines, on_line, too_long, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONGEST_DEAL = 1_000_000  # Characters.


def take_json(lines: Lines) -> "list[Entry]":
    if not _is_json(lines.peek()):
        return []
    reader = _DealReader(lines)
    entries: list[Entry] = []
    if reader.take(b"["):
        while reader.has_more(b"]", not entries):
            entries.append(reader.entry(len(entries) + 1))
            check_count(len(entries))
    else:
        entries.append(reader.entry(0))
    end = reader.place
    if reader.peek() and b"\n" not in lines.data[end : reader.place]:
        raise reader.error(mark("The JSON has more text after the end on line {line}."))
    if not entries:
        raise _no_deal()
    lines.pass_to(end)
    return entries


def _is_json(line: str) -> bool:
    """Whether a line starts a deal or a list, or is a piece of one. "[Deal 5]" is a title."""
    if line[0] == "[" and line[1:100].lstrip("[ \t")[:1] in ("{", "", "]"):
        return True
    return line[0] in "{}]" or ('":' in line and (line[0] == '"' or "{" in line))


class _DealReader(Reader):
    """It reads a list one deal at a time, so another program's JSON is refused at its first."""

    def __init__(self, lines: Lines) -> None:
        super().__init__(lines.data, 1)
        self.place = self._start = lines.place
        self._line = lines.number

    def value(self, depth: int) -> "Any":
        if self.place - self._start > LONGEST_DEAL:
            raise too_long(LONGEST_DEAL)
        return super().value(depth)

    def has_more(self, closer: bytes, is_first: bool) -> bool:
        if closer == b"}" and self.peek() == b"{" and self.data[self.place - 1] == ord("\n"):
            raise BadInputError("The JSON ends too early.")  # The next deal has begun.
        return super().has_more(closer, is_first)

    def entry(self, number: int) -> Entry:
        """The next deal. `number` is its place in a list, or 0."""
        self.peek()
        self._line += self.data[self._start : self.place].count(b"\n")
        self._start = self.place
        try:
            value = self.value(0)
            entry = _entry(value, self.data[self._start : self.place].decode())
        except KlondikeError as error:
            if number and "line" not in error.values:
                error = BadInputError("Entry {number}: {cause}", number=number, cause=error)
            raise on_line(self._line, error) from None
        entry.line = self._line
        return entry


def _entry(value: object, text: str) -> Entry:
    if not isinstance(value, dict):
        raise _no_deal()
    if "format" in value and "rules" in value and "id" in value:
        return Entry.of_game(JSON, read_save(text).game)
    fields = _fields(value)
    entry = Entry(JSON, _deal(fields))
    name = fields.get("id")
    if name is not None:
        if type(name) not in (int, str):
            raise BadInputError('The "id" must be text or a whole number.')
        entry.name = name
    rules = fields.get("rules")
    entry.options = options_in(_fields(rules)) if isinstance(rules, dict) else {}
    entry.options.update(options_in(fields))
    if isinstance(fields.get("played"), list):
        entry.played = [str(move) for move in fields["played"]]
    elif fields.get("played") is not None:
        raise BadInputError('The "played" must be a list of moves.')
    elif fields.get("moves") and isinstance(fields["moves"], (list, str)):
        raise BadInputError('Moves that were made go under "played", not "moves".')
    return entry


def _fields(members: "dict[str, Any]") -> "dict[str, Any]":
    """The members by their names in lower case and as one word, so that takeBack is take_back."""
    fields = {}
    for name in sorted(members):
        value = members[name]
        # Spreadsheets write 5 as 5.0. A longer number than this may have lost digits that way.
        is_whole = type(value) is float and abs(value) < 1e15 and value % 1 == 0
        fields["".join(words_of(name.lower(), "_-"))] = int(value) if is_whole else value
    return fields


def _deal(fields: "dict[str, Any]") -> "Deal | int":
    if "tableau" in fields:
        return Deal(*_piles(fields, fields["tableau"], "tableau"))
    if "tableaupiles" in fields:
        return _solvitaire_deal(*_piles(fields, fields["tableaupiles"], "tableau piles"))
    if fields.get("deal") is not None:
        return parse_deal_number(fields["deal"])
    raise _no_deal()


def _no_deal() -> BadInputError:
    return BadInputError('A deal in JSON is an object with "deal", "tableau" or "tableau piles".')


def _piles(
    fields: "dict[str, Any]", tableau: object, name: str
) -> "tuple[list[list[str]], list[str]]":
    stock = fields.get("stock")
    if not isinstance(tableau, list) or not all(isinstance(pile, list) for pile in tableau):
        raise BadInputError('The "{name}" must be seven lists of cards.', name=name)
    if not isinstance(stock, list):
        raise BadInputError('The "stock" must be a list of 24 cards.')
    if len(stock) + sum([len(pile) for pile in tableau]) < len(DECK):
        for pile in PLAYED_PILES:
            if isinstance(fields.get(pile), list) and any(fields[pile]):
                raise mid_play()
    return tableau, stock


def _solvitaire_deal(tableau: "list[list[str]]", stock: "list[str]") -> Deal:
    deal = Deal(tableau, stock[::-1])
    # A lower-case suit means face down, but people change case too. It counts only where it
    # shows a real position: face-down cards under runs that could have been built.
    hidden = [len([card for card in pile if card.strip()[-1] in "cdhs"]) for pile in tableau]
    if any(hidden) and all(_is_run(pile[count:]) for pile, count in zip(deal.tableau, hidden)):
        for column, count in enumerate(hidden):
            if count != column:
                raise wrongly_face_down(column, count)
    return deal


def _is_run(cards: "tuple[str, ...]") -> bool:
    return bool(cards) and all(builds_on(cards[at], cards[at - 1]) for at in range(1, len(cards)))

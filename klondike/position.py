"""Where the cards lie at one moment of a game."""

from .cards import RANK, SUIT, card_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .deals import Deal

    Pile = tuple[str, ...]


class Position:
    """Everything that undo restores. Never changed once the rules have returned it.

    columns      seven tuples of cards, bottom card first
    hidden       how many cards at the bottom of each column are face down
    stock        next drawn first
    waste        top card last
    foundations  the heights of clubs, diamonds, hearts and spades
    turnovers    how often the waste has gone back to the stock
    score        without any time penalty or bonus
    """

    def __init__(
        self,
        columns: "tuple[Pile, ...]",
        hidden: "tuple[int, ...]",
        stock: "Pile",
        waste: "Pile" = (),
        foundations: "tuple[int, ...]" = (0, 0, 0, 0),
        turnovers: int = 0,
        score: int = 0,
        owed: int = 0,
    ) -> None:
        self.columns = columns
        self.hidden = hidden
        self.stock = stock
        self.waste = waste
        self.foundations = foundations
        self.turnovers = turnovers
        self.score = score
        self.owed = owed  # See scoring.charge_take_back.

    @staticmethod
    def dealt(deal: "Deal", score: int = 0) -> "Position":
        return Position(deal.tableau, (0, 1, 2, 3, 4, 5, 6), deal.stock, score=score)

    @property
    def won(self) -> bool:
        return sum(self.foundations) == 52

    @property
    def undrawn(self) -> int:
        """How many cards of the stock have never been drawn."""
        return 0 if self.turnovers else len(self.stock)

    @property
    def unseen(self) -> int:
        """How many cards are face down in the columns, or have never been drawn."""
        return sum(self.hidden) + self.undrawn

    def face_up(self, column: int) -> "Pile":
        return self.columns[column][self.hidden[column] :]

    def column_of(self, card: str) -> "int | None":
        """The column, from 0, that holds this card, face up or down."""
        for column, pile in enumerate(self.columns):
            if card in pile:
                return column
        return None

    def on_foundation(self, card: str) -> bool:
        return RANK[card] <= self.foundations[SUIT[card]]

    def foundation_tops(self) -> "list[str]":
        return [card_of(height, suit) for suit, height in enumerate(self.foundations) if height]

    def copy(self) -> "Position":
        return Position(*self._fields())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return "Position" + repr(self._fields())

    def _fields(
        self,
    ) -> "tuple[tuple[Pile, ...], tuple[int, ...], Pile, Pile, tuple[int, ...], int, int, int]":
        return (
            self.columns,
            self.hidden,
            self.stock,
            self.waste,
            self.foundations,
            self.turnovers,
            self.score,
            self.owed,
        )

"""What a card's face is made of in each deck: outlines, which the style sheet puts in place."""

CLASSIC = "classic"
LARGE = "large"
# On a narrower card the classic deck's corner index would be under 13 px high.
CLASSIC_FROM_PX = 80

# Where pips lie, from the card's centre, in hundredths of a pip. Before the bar are those that
# both halves have, and after it those that only the upright half has.
_PIPS = {
    "A": "| 0,0",
    "2": "0,-200 |",
    "3": "0,-200 | 0,0",
    "4": "-87,-200 87,-200 |",
    "5": "-87,-200 87,-200 | 0,0",
    "6": "-87,-200 87,-200 | -87,0 87,0",
    "7": "-87,-200 87,-200 | -87,0 87,0 0,-95",
    "8": "-87,-200 87,-200 0,-95 | -87,0 87,0",
    "9": "-87,-200 87,-200 -87,-67 87,-67 | 0,0",
    "T": "-87,-200 87,-200 -87,-67 87,-67 0,-134 |",
}
# A court has one pip, on the side of its head that the picture leaves free.
_PIP_ON_THE_RIGHT = "JC JD JH QC QD QS"


def deck_for(choice: str, card_width: float, grow: float = 1) -> str:
    """The deck to show: the one chosen, or else the one that suits the card's size and index."""
    if choice in (CLASSIC, LARGE):
        return choice
    return CLASSIC if card_width >= CLASSIC_FROM_PX and grow == 1 else LARGE


def face_paths(card: str, deck: str, rank: str, suit: str) -> "tuple[str, ...]":
    """Path data for the rank, the suit and the pips; in the classic deck, also upside down.

    `rank` and `suit` are the card's outlines. The suit's is relative, so a move repeats it.
    """
    if deck == LARGE:
        return rank, suit, suit
    beside_head = "132,-280 |" if card in _PIP_ON_THE_RIGHT else "-132,-280 |"
    halves = _PIPS.get(card[0], beside_head).split("|")
    both, upright = ["".join(["M" + at + suit for at in half.split()]) for half in halves]
    return rank, suit, both + upright, rank, suit, both

"""Other deals that would look the same to the player: the unseen cards in other places."""

from ...seen import unseen_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...position import Position

# Wichmann and Hill's three generators. Every product stays a small integer in MicroPython.
_FACTORS = (171, 172, 170)
_MODULI = (30269, 30307, 30323)
_RANGE = 1 << 15
_WARM_UP = 4


def reshuffled(position: "Position", seed: int) -> "Position":
    """The same for a seed on every interpreter, wherever the unseen cards really lie."""
    places = unseen_cards(position)
    cards = sorted(places)
    dice = _Dice(seed)
    for last in range(len(cards) - 1, 0, -1):
        other = dice.below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    swap = {place: cards[index] for index, place in enumerate(places)}
    result = position.copy()
    result.columns = tuple(
        [tuple([swap.get(card, card) for card in pile]) for pile in position.columns]
    )
    result.stock = tuple([swap.get(card, card) for card in position.stock])
    return result


class _Dice:
    def __init__(self, seed: int) -> None:
        # The generators are linear, so neighbouring seeds are first scattered by squaring.
        self._state = []
        for modulus in _MODULI:
            state = seed % modulus
            for turn in range(_WARM_UP):
                state = (state * state + seed % (modulus - 2 - turn) + modulus // 3) % modulus
            self._state.append(state or 1)

    def below(self, limit: int) -> int:
        state, total = self._state, 0
        for index in range(3):
            state[index] = state[index] * _FACTORS[index] % _MODULI[index]
            total += state[index] * _RANGE // _MODULI[index]
        return total % _RANGE * limit // _RANGE

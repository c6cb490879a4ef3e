"""MT19937, giving what CPython's random.Random gives; MicroPython has no such class."""

_SIZE = 624
_SHIFT = 397
_WORD = 0xFFFFFFFF


class Twister:
    def __init__(self, seed: int) -> None:
        self._state = _seeded_state(seed)
        self._index = 0

    def random(self) -> float:
        """A float in [0, 1) with 53 random bits."""
        high = self._next_word() >> 5
        low = self._next_word() >> 6
        return (high * 67108864.0 + low) / 9007199254740992.0

    def _next_word(self) -> int:
        # Twisting one word at a time gives the same stream, and a deal needs only 102 of them.
        state, index = self._state, self._index
        self._index = following = (index + 1) % _SIZE
        joined = (state[index] & 0x80000000) | (state[following] & 0x7FFFFFFF)
        word = state[(index + _SHIFT) % _SIZE] ^ (joined >> 1) ^ (0x9908B0DF * (joined & 1))
        state[index] = word
        word ^= word >> 11
        word ^= (word << 7) & 0x9D2C5680
        word ^= (word << 15) & 0xEFC60000
        return word ^ (word >> 18)


def _seeded_state(seed: int) -> "list[int]":
    key = [seed & _WORD]
    while seed >> 32:
        seed >>= 32
        key.append(seed & _WORD)

    state = [19650218]
    for index in range(1, _SIZE):
        state.append((1812433253 * (state[-1] ^ (state[-1] >> 30)) + index) & _WORD)

    index = 1
    for step in range(2 * _SIZE - 1):
        previous = state[index - 1] ^ (state[index - 1] >> 30)
        if step < _SIZE:
            place = step % len(key)
            state[index] = ((state[index] ^ (previous * 1664525)) + key[place] + place) & _WORD
        else:
            state[index] = ((state[index] ^ (previous * 1566083941)) - index) & _WORD
        index += 1
        if index == _SIZE:
            state[0] = state[-1]
            index = 1
    state[0] = 0x80000000
    return state

"""Adding up a network's rows of weights, a byte for each lane."""


class Rows:
    """`most` rows may be summed at once, so long as no lane's sum passes 16 bits."""

    def __init__(self, weights: bytes, lanes: int, most: int) -> None:
        self.weights = weights
        self._lanes = lanes
        self._every_other_byte = int.from_bytes(b"\xff\x00" * (most * lanes // 2), "little")
        self._full_row = (1 << 8 * lanes) - 1

    def sums(self, found: "list[int]") -> "list[int]":
        """MicroPython adds one long integer many times faster than it loops.

        The rows are that integer's digits, and its remainder by the largest digit is their sum, as
        in casting out nines. Even and odd lanes go apart, so that each has room to carry.
        """
        weights, lanes = self.weights, self._lanes
        rows = b"".join([weights[index * lanes : (index + 1) * lanes] for index in found])
        digits = int.from_bytes(rows, "little")
        even, odd = [
            (half & self._every_other_byte) % self._full_row for half in (digits, digits >> 8)
        ]
        return [half >> shift & 0xFFFF for shift in range(0, 8 * lanes, 16) for half in (even, odd)]

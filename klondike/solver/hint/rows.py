"""Adding up a network's rows of weights, a byte for each lane."""


class Rows:
    """`most` rows may be summed at once, so long as no lane's sum passes 16 bits."""

    def __init__(self, weights: bytes, lanes: int, most: int) -> None:
        self.weights = weights
        self._lanes = lanes
        self._every_other_byte = int.from_bytes(b"\xff\x00" * (most * lanes // 2), "little")

    def sums(self, found: "list[int]") -> "list[int]":
        """MicroPython adds one long integer many times faster than it loops.

        The rows lie end to end in that integer, which is folded in half until one row is left. Even
        and odd lanes go apart, so that each has room to carry.
        """
        weights, lanes = self.weights, self._lanes
        rows = b"".join([weights[index * lanes : (index + 1) * lanes] for index in found])
        digits = int.from_bytes(rows, "little")
        even, odd = [self._folded(half, len(found)) for half in (digits, digits >> 8)]
        return [half >> shift & 0xFFFF for shift in range(0, 8 * lanes, 16) for half in (even, odd)]

    def _folded(self, digits: int, rows: int) -> int:
        digits &= self._every_other_byte
        while rows > 1:
            rows = (rows + 1) // 2
            bits = rows * 8 * self._lanes
            digits = (digits >> bits) + (digits & ((1 << bits) - 1))
        return digits

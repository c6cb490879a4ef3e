"""Two changes to MicroPython's garbage collector, which otherwise takes half of a search's time.

They replace instructions of the pinned WebAssembly with as many bytes, so nothing else moves.
"""

import re

from ..errors import KlondikeError

# `__` is the number of a local variable, which stays as it is.
_CHANGES = (
    # The search for room goes on from the last object that took one block, so a larger one passes
    # every gap too small for it. Have it go on from any: `blocks != 1` becomes `blocks != blocks`.
    (1, "200a 4101 47 0d00 41c807", "200a 200a 47 0d00 41c807"),
    # Marking has a stack of 64 entries, and goes through the whole heap again whenever that is
    # full. Give it 4,096, at address 1024. That is the far end of C's stack of 64 KB, which is idle
    # then, since garbage is collected only on the way back to JavaScript. An entry's two words
    # are at offsets 444 and 700, and come to lie at 444 and 448. First the pushes, then the pops.
    (
        2,
        "413f 4b 0d00 41ccbd8b8000 20__ 4102 74 6a 22__ 20__ 3602bc05",
        "41ff1f 4b 0d00 4180888000 20__ 4103 74 6a 22__ 20__ 3602c003",
    ),
    (
        1,
        "41ccbd8b8000 20__ 417f 6a 22__ 4102 74 6a 22__ 2802bc05",
        "418088808000 20__ 417f 6a 22__ 4103 74 6a 22__ 2802c003",
    ),
    (
        1,
        "41ccbd8b8000 20__ 417f 6a 22__ 4102 74 6a 22__ 2802bc03 21__ 20__ 2802bc05",
        "418088808000 20__ 417f 6a 22__ 4103 74 6a 22__ 2802bc03 21__ 20__ 2802c003",
    ),
)


def with_quicker_collector(wasm: bytes) -> bytes:
    """Each change must fit just as many places as it expects."""
    changed = bytearray(wasm)
    for places, old, new in _CHANGES:
        pattern = b".".join(re.escape(bytes.fromhex(piece)) for piece in old.split("__"))
        found = list(re.finditer(pattern, wasm, re.DOTALL))
        if len(found) != places:
            raise KlondikeError(f"this MicroPython has {old} in {len(found)} places, not {places}")
        for match in found:
            start = match.start()
            for piece in map(bytes.fromhex, new.split("__")):
                changed[start : start + len(piece)] = piece
                start += len(piece) + 1
    return bytes(changed)

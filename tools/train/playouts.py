"""Has selfplay/playouts.cpp say how often the hint's network wins from given positions."""

from __future__ import annotations

import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from klondike.solver.hint.network import Network
from klondike.solver.hint.sketch import Sketch

SOURCE = Path(__file__).parent / "selfplay/playouts.cpp"
TO_THE_END = 21  # Turns.


class Sample(NamedTuple):
    sketch: Sketch
    take_back: bool


def shares_won(
    program: Path, draw: int, samples: Iterable[Sample], tries: int, turns: int, seed: int
) -> list[float]:
    """After `turns` more cards are turned, the network's opinion stands for the result."""
    given = Network(draw).rows.weights + "".join(map(_line, samples)).encode()
    command = [str(part) for part in (program, draw, tries, turns, seed)]
    return [float(share) for share in subprocess.check_output(command, input=given).split()]


def _line(sample: Sample) -> str:
    sketch = sample.sketch
    numbers = [int(sample.take_back), sketch.undrawn, sketch.waste, sketch.hidden, sketch.uncovered]
    numbers += sketch.where + sketch.slots + sketch.heights + sketch.under
    numbers += [len(sketch.bases), *sketch.bases, len(sketch.stock), *sketch.stock]
    return " ".join(map(str, numbers)) + "\n"

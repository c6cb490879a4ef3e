"""Learn one of the hint's networks, and write it to its file of weights in klondike/data/.

It needs a C++20 compiler: tools/train/selfplay/ plays about twenty times as fast as PyPy does.
Before training, that copy of the planner must give the same plans and features as the real one.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.compiler import MISSING, find_compiler
from tools.train.parity import cpp_traces, deals_played_differently, limited_trace, python_trace
from tools.train.weights_file import DATA, replace_table

SOURCE = Path(__file__).parent / "selfplay/main.cpp"
LIMITED_SOURCE = SOURCE.with_name("limited.cpp")
CHECKED_GAMES = 30
_FLAGS = ("-std=c++20", "-O3", "-march=native", "-ffast-math")


def compile_selfplay(folder: Path, source: Path = SOURCE) -> Path:
    """Build a program of selfplay/ in this folder, and return its path."""
    compiler = find_compiler()
    if compiler is None:
        raise FileNotFoundError(MISSING)
    program = folder / source.stem
    subprocess.run([compiler, *_FLAGS, str(source), "-o", str(program)], check=True)
    return program


def train(program: Path, draw: int, games: int, seed: int) -> bytes:
    """The weights as the hint reads them: first, for each feature, a byte for each lane."""
    return subprocess.check_output([str(program), "train", str(draw), str(games), str(seed)])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.network", description=__doc__)
    parser.add_argument("--draw", type=int, choices=(1, 3), required=True)
    parser.add_argument("--limited", action="store_true", help="the one for limited passes")
    parser.add_argument("--games", type=int, required=True, help="games of self-play")
    parser.add_argument("--seed", type=int, default=1, help="(default: 1)")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    if find_compiler() is None:
        sys.exit(MISSING)
    source = LIMITED_SOURCE if args.limited else SOURCE
    trace = limited_trace if args.limited else python_trace
    file = "limited_weights.py" if args.limited else "network_weights.py"
    with tempfile.TemporaryDirectory() as scratch:
        program = compile_selfplay(Path(scratch), source)
        traces = cpp_traces(program, args.draw, CHECKED_GAMES)
        if deals := deals_played_differently(traces, args.draw, trace):
            sys.exit(f"{SOURCE.parent} does not play as solver/hint/ does, on the deal {deals[0]}")
        table = train(program, args.draw, args.games, args.seed)
    command = f"{parser.prog} --draw {args.draw} --games {args.games} --seed {args.seed}"
    replace_table(DATA / file, f"draw{args.draw}", table, command + " --limited" * args.limited)


if __name__ == "__main__":
    main()

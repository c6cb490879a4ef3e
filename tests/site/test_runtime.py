"""The runtime as it is cut and rewritten. Every other test on WebAssembly runs on it too."""

import shutil

import pytest

from klondike import KlondikeError
from klondike.site.assemble import PAGE
from klondike.site.collector import with_quicker_collector
from klondike.site.runtime import micropython_loader, micropython_wasm
from klondike.site.vendor import MICROPYTHON
from tests.wasm import run_on_wasm

RAISING = """
import js

def deeper(depth):
    return sorted([1, 2], key=lambda _: deeper(depth - 1) if depth else 1 // 0)

def endless():
    endless()

def count_caught(action, kind, times):
    caught = finished = 0
    for _ in range(times):
        try:
            try:
                action()
            finally:
                finished += 1
        except kind:
            caught += 1
    return caught, finished

print(count_caught(lambda: deeper(5), ZeroDivisionError, 100))
# Enough to use up the stack, if a catch did not restore it.
print(count_caught(lambda: js.absent, AttributeError, 5000))
print(count_caught(endless, RuntimeError, 10))
"""

# Lists that fit the old marking stack, only the new one, and neither.
HOARDING = """
import gc

def hoard(width, mark):
    return [[(mark, index), str(index) * (index % 40)] for index in range(width)]

widths = (50, 4000, 9000)
kept = [hoard(width, width) for width in widths]
for _ in range(5):
    hoard(4000, -1)
before = gc.mem_alloc()
gc.collect()
"""
OVERWRITING = """
print(gc.mem_alloc() < before * 0.6)
others = [hoard(4000, -2) for _ in range(6)]
print([each == hoard(width, width) for each, width in zip(kept, widths)])
"""


def test_the_collector_frees_garbage_and_keeps_all_the_rest():
    assert run_on_wasm(HOARDING, then=OVERWRITING).splitlines() == ["True", "[True, True, True]"]


def test_a_collector_that_is_not_the_known_one_stops_the_build():
    with pytest.raises(KlondikeError, match="in 0 places, not 1"):
        with_quicker_collector(micropython_wasm(PAGE / "node_modules" / MICROPYTHON))


def test_exceptions_pass_through_the_interpreter_and_leave_it_whole():
    assert run_on_wasm(RAISING).splitlines() == ["(100, 100)", "(5000, 5000)", "(10, 10)"]


def test_python_runs_without_the_loaders_own_catching():
    source = "import js\njs.Error.stackTraceLimit = 100\nprint(js.Error.new().stack)"
    stack = run_on_wasm(source)
    assert "wasm-function" in stack
    assert "invoke_" not in stack


def test_a_cut_that_no_longer_fits_stops_the_build(tmp_path):
    loader = shutil.copy(PAGE / "node_modules" / MICROPYTHON / "micropython.mjs", tmp_path)
    with open(loader, "r+b") as file:
        file.truncate(1000)
    with pytest.raises(KlondikeError, match=r"nothing like .*wasmTable"):
        micropython_loader(tmp_path)

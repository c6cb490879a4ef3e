"""Finds the C++ compiler for the hint's trainer. Run as a module, it installs one if need be."""

from __future__ import annotations

import os
import shutil
import sys

from tools.debian import apt_install

MISSING = "No C++ compiler was found: install g++ or clang++, or set CXX to the path of one."


def find_compiler() -> str | None:
    names = (os.environ.get("CXX", "c++"), "g++", "clang++")
    return next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__" and not (find_compiler() or apt_install("g++")):
    sys.exit(MISSING)

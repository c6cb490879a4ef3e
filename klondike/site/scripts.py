"""Minify the scripts that hold up the start.

The minifier needs Node, so it runs when the runtime is vendored, as the bytecode's compiler does.
A script that has been edited since then travels as it is written.
"""

import hashlib
import subprocess
from pathlib import Path

MINIFIER = "uglify-js"
BOOT = "static/boot.js"
MINIFIED = "static/vendor/minified"


def minify(script: bytes, packages: Path, *, is_module: bool = False) -> bytes:
    """Only names and spaces are shortened, so no syntax appears that an old browser lacks."""
    kind = "--module" if is_module else "--no-module"
    command = ["node", str(packages / MINIFIER / "bin/uglifyjs"), kind, "--mangle"]
    return subprocess.check_output(command, input=script)


def minified_path(script: bytes) -> str:
    """A name that only this very script has."""
    return f"{MINIFIED}/{hashlib.sha256(script).hexdigest()[:16]}.js"


def smallest(script: bytes, page: Path) -> bytes:
    file = page / minified_path(script)
    return file.read_bytes() if file.is_file() else script

"""Run Python on the WebAssembly build of MicroPython that the page uses."""

import atexit
import functools
import json
import subprocess
import tempfile
from pathlib import Path

from klondike.site.runtime import micropython_loader, micropython_wasm

ROOT = Path(__file__).resolve().parent.parent
_PACKAGE = ROOT / "node_modules/@micropython/micropython-webassembly-pyscript"
_LONGEST_RUN = 600  # Seconds; it only stops a hang.

_RUNNER = """
import fs from "node:fs";
import path from "node:path";

const job = JSON.parse(fs.readFileSync(0, "utf8"));
const { loadMicroPython } = await import(job.interpreter);
const printed = [];
const python = await loadMicroPython({ linebuffer: false, stdout: ([byte]) => printed.push(byte) });
for (const [name, text] of Object.entries(job.files)) {
  python.FS.mkdirTree(path.posix.dirname("/" + name));
  python.FS.writeFile("/" + name, text);
}
try {
  for (const source of job.sources) python.runPython(source);
} catch (error) {
  console.error(error.message ?? error);
  process.exitCode = 1;
}
process.stdout.write(Buffer.from(printed));
"""


class WasmError(Exception):
    """The source raised an exception, or the interpreter crashed."""


def run_on_wasm(source: str, files: dict[str, str] | None = None, then: str = "") -> str:
    """Run `source` in a fresh interpreter that can import klondike, and return what it printed.

    `files` maps further relative paths to their text, for the source to open or import. `then` is
    run after a return to JavaScript, which is when garbage is collected.
    """
    job = {
        "interpreter": interpreter(),
        "files": package_files() | (files or {}),
        "sources": [source, then],
    }
    result = subprocess.run(
        ["node", "--input-type=module", "--eval", _RUNNER],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
        timeout=_LONGEST_RUN,
    )
    if result.returncode != 0:
        raise WasmError(f"{result.stderr}\nPrinted before that:\n{result.stdout[-2000:]}")
    return result.stdout


def interpreter() -> str:
    """The address of the interpreter, as a site has it."""
    return Path(_runtime().name, "micropython.mjs").as_uri()


@functools.cache
def _runtime() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    Path(folder.name, "micropython.mjs").write_bytes(micropython_loader(_PACKAGE))
    Path(folder.name, "micropython.wasm").write_bytes(micropython_wasm(_PACKAGE))
    atexit.register(folder.cleanup)
    return folder


def package_files() -> dict[str, str]:
    return {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in (ROOT / "klondike").rglob("*.py")
        if path.parent.name not in ("cli", "site")
    }

"""Runs the worker's Python on the browser's interpreter, in Node."""

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

# Drives the worker's Python as static/worker.js does, returning to JavaScript after each slice.
WASM_DRIVER = """
import fs from "node:fs";
const { interpreter, files, requests } = JSON.parse(fs.readFileSync(0, "utf8"));
const python = await (await import(interpreter)).loadMicroPython();
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(path.replace(/\\/[^/]*$/, ""));
  python.FS.writeFile(path, text);
}
const { accept, work } = python.pyimport("klondike.web.worker");
for (const request of requests) {
  const before = process.cpuUsage();
  accept(JSON.stringify(request));
  let reply;
  while (!(reply = work()));
  const { user, system } = process.cpuUsage(before);
  const megabytes = python._module.HEAPU8.length / 2 ** 20;
  console.log(JSON.stringify({ ...JSON.parse(reply), seconds: (user + system) / 1e6, megabytes }));
}
"""


def ask_wasm(requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each reply, with its `seconds` of processor time and the wasm's `megabytes`."""
    runtime = ROOT / "node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs"
    files = {
        "/" + path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
        for path in ROOT.glob("klondike/**/*.py")
    }
    printed = subprocess.check_output(
        ["node", "--input-type=module", "--eval", WASM_DRIVER],
        input=json.dumps({"interpreter": runtime.as_uri(), "files": files, "requests": requests}),
        encoding="utf-8",
    )
    return [json.loads(line) for line in printed.splitlines()]

"""Runs the worker's Python on the browser's interpreter, in Node."""

import json
import subprocess
from typing import TYPE_CHECKING, Any, NamedTuple

from klondike.protocol.wire import Answered, Ask, decode, encode
from tests.wasm import interpreter, package_files

if TYPE_CHECKING:
    from collections.abc import Sequence

    from klondike.protocol.wire import Job

# Drives the worker's Python as static/worker.js does, returning to JavaScript after each slice.
WASM_DRIVER = """
import fs from "node:fs";
const { interpreter, files, requests } = JSON.parse(fs.readFileSync(0, "utf8"));
const python = await (await import(interpreter)).loadMicroPython({ heapsize: 24 * 2 ** 20 });
for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(`/${path}`.replace(/\\/[^/]*$/, ""));
  python.FS.writeFile(`/${path}`, text);
}
const { accept, is_busy, work } = python.pyimport("klondike.web.worker");
for (const request of requests) {
  const before = process.cpuUsage();
  accept(request);
  const spent = () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  };
  let reply, first;
  while (is_busy()) {
    reply = work();
    if (reply?.includes("wire.Progressed")) first ??= spent();
  }
  const megabytes = python._module.HEAPU8.length / 2 ** 20;
  console.log(JSON.stringify([reply, spent(), megabytes, first ?? spent()]));
}
"""


class Reply(NamedTuple):
    answer: Any
    seconds: float  # Of processor time.
    megabytes: float  # The wasm's memory afterwards.
    first_seconds: float  # Until the first report of progress, or else the answer.


def ask_wasm(jobs: "Sequence[Job[object]]") -> list[Reply]:
    """Do the jobs one after another, in one interpreter."""
    requests = [encode(Ask(number, job)) for number, job in enumerate(jobs)]
    job = {"interpreter": interpreter(), "files": package_files(), "requests": requests}
    printed = subprocess.check_output(
        ["node", "--input-type=module", "--eval", WASM_DRIVER],
        input=json.dumps(job),
        encoding="utf-8",
    )
    replies = []
    for text, *measures in map(json.loads, printed.splitlines()):
        message = decode(text)
        if not isinstance(message, Answered):
            raise RuntimeError(f"The worker replied {message!r}.")
        replies.append(Reply(message.answer, *measures))
    return replies

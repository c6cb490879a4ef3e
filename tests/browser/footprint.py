"""How much memory the page and its worker hold."""

import shutil
import tempfile
from pathlib import Path

from klondike.site.assemble import PAGE, build_site

NOTE_MEMORY = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    self.memory = Object.values(made.instance.exports).find((each) => each.buffer);
    return made;
  };
}"""
_SAVES = "Object.keys(localStorage).filter((key) => key.includes(':game:')).length"
_MEGABYTES = "(self.memory?.buffer.byteLength ?? 0) / 2 ** 20"


def site_that_notes_memory():
    """No script can be put into a worker from outside before it starts, so it is built in."""
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(PAGE / "static", Path(scratch, "static"))
        for name in ("index.html", "pyscript.toml", "LICENSE"):
            shutil.copy(PAGE / name, scratch)
        for name in ("boot.js", "worker.js"):
            script = Path(scratch, "static", name)
            script.write_text(NOTE_MEMORY + script.read_text("utf-8"), "utf-8")
        return build_site(page=Path(scratch))


def footprint(page, devtools):
    devtools.send("HeapProfiler.collectGarbage")
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    worker = sum(worker.evaluate(_MEGABYTES) for worker in page.workers)
    return (
        f"wasm {page.evaluate(_MEGABYTES):.1f} MB, the worker's {worker:.1f} MB, "
        f"JavaScript {metrics['JSHeapUsedSize'] / 2**20:.1f} MB, "
        f"{page.evaluate('document.querySelectorAll(`*`).length')} elements, "
        f"{metrics['Nodes']:.0f} nodes alive, {metrics['JSEventListeners']:.0f} listeners, "
        f"{page.evaluate(_SAVES)} saved games"
    )

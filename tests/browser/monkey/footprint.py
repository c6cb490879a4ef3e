"""How much memory the page and its worker hold."""

import tempfile
from pathlib import Path

from klondike.site.assemble import build_site
from tests.pages import copy_page

MOST_MEGABYTES = 32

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
        copy_page(Path(scratch))
        for name in ("boot.js", "worker.js"):
            script = Path(scratch, "static", name)
            script.write_text(NOTE_MEMORY + script.read_text("utf-8"), "utf-8")
        return build_site(page=Path(scratch))


class Footprint:
    """`wasm` has each reading of the WebAssembly memory in MB: 0 for a worker not yet begun."""

    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Performance.enable")
        self.wasm = {"page": [], "worker": []}

    def measure(self):
        page = self._page
        self._devtools.send("HeapProfiler.collectGarbage")
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        metrics = {each["name"]: each["value"] for each in metrics}
        self.wasm["page"].append(page.evaluate(_MEGABYTES))
        self.wasm["worker"].append(sum(worker.evaluate(_MEGABYTES) for worker in page.workers))
        return (
            f"wasm {self.wasm['page'][-1]:.1f} MB, the worker's {self.wasm['worker'][-1]:.1f} MB, "
            f"JavaScript {metrics['JSHeapUsedSize'] / 2**20:.1f} MB, "
            f"{page.evaluate('document.querySelectorAll(`*`).length')} elements, "
            f"{metrics['Nodes']:.0f} nodes alive, {metrics['JSEventListeners']:.0f} listeners, "
            f"{page.evaluate(_SAVES)} saved games"
        )


def memory_summary(wasm):
    return "\n".join(
        f"The {name}'s WebAssembly memory: {_by_half_way(sizes):.1f} MB by half way, "
        f"{max(sizes):.1f} MB by the end."
        for name, sizes in wasm.items()
    )


def memory_faults(wasm):
    faults = []
    for name, sizes in wasm.items():
        if not max(sizes):
            faults.append(f"The {name}'s memory could not be read.")
        elif max(sizes) > MOST_MEGABYTES:
            faults.append(f"The {name}'s memory is above {MOST_MEGABYTES} MB.")
        elif max(sizes) > _by_half_way(sizes):
            faults.append(f"The {name}'s memory grew in the second half of the run.")
    return faults


def _by_half_way(sizes):
    return max(sizes[: (len(sizes) + 1) // 2])

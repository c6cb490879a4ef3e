"""The parts in which the code arrives: start, later, each feature, the worker and its weights.

pyscript.toml names where each begins. What each holds is derived from the imports.
"""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from .bundle import pack
from .modules import modules_matching, needed_by

CONFIG = "pyscript.toml"
PARTS = "static/vendor/parts"
# It is not WebAssembly, but hosts compress that ending and upload it unchanged, as it needs.
START = f"{PARTS}/start.mpy.wasm"
# These travel inside parts, and not as files of their own.
INSIDE_PARTS = re.compile(r"static/(dialogs\..*|features/.*)")


def read_config(page: Path) -> dict[str, Any]:
    return tomllib.loads((page / CONFIG).read_text("utf-8"))


def modules_by_part(page: Path) -> dict[str, set[str]]:
    """A part of the page leaves out what is sure to have come before it."""
    entries = read_config(page)["klondike"]
    start = needed_by([entries["start"]])
    later = needed_by([entries["later"]]) - start
    worker = needed_by(module for each in entries["worker"] for module in modules_matching(each))
    weights = set(modules_matching(entries["weights"]))
    parts = {"start": start, "later": later, "worker": worker - weights, "weights": weights}
    for feature in modules_matching(entries["features"]):
        parts[PurePosixPath(feature).stem] = needed_by([feature]) - start - later
    return {name: modules for name, modules in parts.items() if name != "__init__"}


def built_parts(page: Path, bytecode: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each but the start is JSON, so that a copy which is cut short or replaced cannot be read."""
    modules = modules_by_part(page)
    files = {START: pack(modules.pop("start"), bytecode)}
    for name in modules:
        stem = "static/dialogs" if name == "later" else f"static/features/{name}"
        part = {
            "markup": re.sub(r"<!--.*?-->", "", _text(page, stem, "html"), flags=re.DOTALL),
            "styles": without_comments(_text(page, stem, "css")),
            "modules": pack(modules[name], bytecode).hex(),
        }
        files[f"{PARTS}/{name}.json"] = json.dumps(part, ensure_ascii=False).encode()
    return files


def without_comments(text: str) -> str:
    """A style sheet without its comments and indentation."""
    return re.sub(r"/\*.*?\*/|^ +", "", text, flags=re.DOTALL | re.MULTILINE)


def _text(page: Path, stem: str, ending: str) -> str:
    """NAME.css, and any NAME.MORE.css."""
    files = [*page.glob(f"{stem}.{ending}"), *sorted(page.glob(f"{stem}.*.{ending}"))]
    return "".join(file.read_text("utf-8") for file in files)

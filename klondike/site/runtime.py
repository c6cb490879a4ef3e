"""PyScript and MicroPython's loader, less what the game never uses and each start would pay for.

The cuts fit the pinned versions. One that no longer fits stops the build.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from ..errors import KlondikeError
from .collector import with_quicker_collector
from .longjumps import with_own_longjumps

_STRING = rb'"(?:[^"\\]|\\.)*"|\'(?:[^\'\\]|\\.)*\''
# Each pattern, and what takes its place.
_CUT_FROM_PYSCRIPT = {
    # It fetches and runs these plugins on every page, even where the config switches them off.
    rb'import\("\./(?:deprecations|donkey|error|py)-[\w-]+\.js"\)': (
        b"Promise.resolve({notify:console.error})"
    ),
    # Its own workers: their source, messages and proxies. The game's worker is static/worker.js.
    rb"(?<=new Blob\(\[)(?=./\*@\*/)(?:(?:%s)\+?)+" % _STRING: b'""',
    rb"let \w+=0;const \w+=\w+\+\+,[^;]*;const \w+=globalThis\.ImageData.*?(?=\w+=new WeakMap,)": (
        b"const "
    ),
    rb",\w+\.JSON=\w+(?=\),\w+\.registerJsModule)": b"",
    rb"(?<=\.sync\)\}\);)let \w+=0;.*?(?=const\{parse:\w+\}=JSON,)": b"",
    # Its Python package, which static/start.js skips, and its installer of packages.
    rb'\{pyscript:\{(?:"\w+\.py":(?:%s),?)+\}\}' % _STRING: b"{}",
    rb"\(new TextEncoder\)\.encode\((?:%s)\)" % _STRING: b"null",
    rb'this\.writeFile\(\w+,"\./mip\.py",\w+\),': b"",
    # Pyodide.
    rb'\["py","pyodide"\],': b"",
    rb"const \w+=\{dict_converter:.*?\.destroy\(\)\}(?=const )": b"",
    rb"(?<=for\(const \w of\[)(\w+),\w+(?=\]\))": rb"\1",
    # Access to the player's folders, for which it opens a database.
    rb"new \w+\(\w+\)(?=,\w+=async \w+=>\{if\(!\(\"showDirectoryPicker\")": b"null",
    rb",\w+\.mountNativeFS\|\|\([^;]*?\._module\)\)": b"",
    rb"async function \w+\(\w,\w\)\{[^;]*?\.syncfs\(.*?(?=\{parse:\w+\}=JSON,)": b"const ",
    # Its search for mpy-click and the like, at the start and after every change to the page.
    rb"\{const \w+=\(new XPathEvaluator\).*?return \w+\}": b"[]",
    rb"\w+\.observe\(\w+,\{childList:!0,subtree:!0,attributes:!0\}\),": b"",
}
# The loader was built with its self-checks. These run for nearly every bytecode or call.
_CUT_FROM_LOADER = {
    rb'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),': b"",
    rb"(?<=createExportWrapper\(name,func,nargs\)\{return ).*?func\(\.\.\.args\)\)": b"func",
    # These only word the error for a name that it does not export.
    rb'\[[\w",]+\]\.forEach\((?:function\(sym\)\{)?unexportedRuntimeSymbol[^;]*': b"",
    # PyScript cannot ask for a heap. This one fills the 16 MB that the WebAssembly has anyway, of
    # which a heap that doubles from 1 MB can use only half.
    rb"(?<=heapsize:)1048576": b"%d" % (14 << 20),
}


def pyscript_chunks(dist: Path) -> list[Path]:
    """Its core, and the one of its two TOML parsers that the core imports."""
    (core,) = dist.glob("core-*.js")
    parsers = re.findall(r'import\("\./(toml-[\w-]+\.js)"\)', core.read_text("utf-8"))
    return [core, *(dist / name for name in parsers)]


def pyscript_files(dist: Path) -> dict[str, bytes]:
    """Its core.js only renames the exports of a chunk, so the two become one file."""
    core, *parsers = pyscript_chunks(dist)
    body, _, exports = _cut(_script(core), _CUT_FROM_PYSCRIPT).rpartition(b"export{")
    inner = {short: name for name, short in re.findall(rb"([\w$]+) as (\w+)", exports)}
    renamed = re.findall(rb"(\w+) as (\w+)", _script(dist / "core.js"))
    listed = b",".join(b"%s as %s" % (inner[short], name) for short, name in renamed)
    files = {parser.name: _script(parser) for parser in parsers}
    return files | {"core.js": b"%sexport{%s};\n" % (body, listed)}


def micropython_loader(package: Path) -> bytes:
    return _cut((package / "micropython.mjs").read_bytes(), _CUT_FROM_LOADER)


def micropython_wasm(package: Path) -> bytes:
    return with_own_longjumps(with_quicker_collector((package / "micropython.wasm").read_bytes()))


def _script(file: Path) -> bytes:
    """The source maps are not shipped, so nothing should ask for them."""
    return re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", file.read_bytes())


def _cut(script: bytes, cuts: Mapping[bytes, bytes]) -> bytes:
    for unused, stand_in in cuts.items():
        script, count = re.subn(unused, stand_in, script)
        if not count:
            raise KlondikeError(f"this version of the runtime has nothing like {unused!r} to cut")
    return script

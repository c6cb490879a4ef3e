"""Fill static/vendor/ from the npm packages that package-lock.json pins, with bytecode and words.

Run `npm ci`, then `python -m klondike.site.vendor [FOLDER]`. FOLDER is the checkout by default.
"""

import importlib.util
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ..errors import KlondikeError
from .bundle import compile_modules, source_of
from .catalogue import compiled, translations
from .courts import court_pictures
from .modules import ROOT
from .notices import bundled_notices, micropython_notices
from .parts import built_parts, modules_by_part
from .prepared import prepared_script

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
CARDS = "@letele/playing-cards"
MINIFIER = "uglify-js"

# PyScript fetches and runs these on every page, even where the config switches them off.
UNUSED_PLUGINS = re.compile(
    rb'import\("\./(?:deprecations-manager|donkey|py-editor|py-game|py-terminal)-[\w-]+\.js"\)'
)


def vendor(checkout: Path) -> None:
    """Replace the checkout's static/vendor/ with fresh copies from its node_modules/."""
    files = vendored_files(checkout / "node_modules")
    folder = checkout / "static" / "vendor"
    if folder.exists():
        shutil.rmtree(folder)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def vendored_files(packages: Path) -> dict[str, bytes]:
    """Map each path under static/vendor/ to its content."""
    for package in (PYSCRIPT, MICROPYTHON, CARDS, MINIFIER):
        if not (packages / package).is_dir():
            raise KlondikeError(f"{packages / package} is missing: run `npm ci` first")
    components = (packages / CARDS / "dist/index.esm.js").read_text("utf-8")
    modules = set().union(*modules_by_part(ROOT).values())
    sources = {module: source_of(module) for module in sorted(modules)}
    # Some platforms have no compiler. The modules then travel as source.
    bytecode = compile_modules(sources) if importlib.util.find_spec("mpy_cross") else {}
    chunks = _pyscript_chunks(packages / PYSCRIPT / "dist")
    parts = built_parts(ROOT, bytecode)
    return {
        **{f"pyscript/{chunk.name}": _trimmed(chunk) for chunk in chunks},
        "pyscript/BUNDLED-LICENSE.txt": bundled_notices(chunks, packages),
        "pyscript/LICENSE.txt": (packages / PYSCRIPT / "LICENSE").read_bytes(),
        # Some hosts send .mjs with a type that browsers refuse to run.
        "micropython/micropython.js": _minified(
            packages / MICROPYTHON / "micropython.mjs", packages
        ),
        "micropython/micropython.wasm": (packages / MICROPYTHON / "micropython.wasm").read_bytes(),
        "micropython/LICENSE.txt": micropython_notices(),
        **{f"courts/{card}.svg": svg.encode() for card, svg in court_pictures(components).items()},
        "courts/LICENSE.txt": (packages / CARDS / "LICENSE").read_bytes(),
        **{f"bytecode/{name}": code for name, code in bytecode.items()},
        **{f"locales/{name}": words for name, words in compiled(ROOT, translations(ROOT)).items()},
        # A build makes its own. These let a plain file server play the checkout.
        "preview.js": prepared_script(ROOT),
        **{path.removeprefix("static/vendor/"): part for path, part in parts.items()},
    }


def _pyscript_chunks(dist: Path) -> list[Path]:
    (core,) = dist.glob("core-*.js")
    # The package holds two TOML parsers, and its core imports only one.
    parsers = re.findall(r'import\("\./(toml-[\w-]+\.js)"\)', core.read_text("utf-8"))
    return [dist / "core.js", core, *dist.glob("error-*.js"), *(dist / name for name in parsers)]


def _minified(module: Path, packages: Path) -> bytes:
    """Only names are shortened, which takes 4 KB off the start."""
    command = ["node", str(packages / MINIFIER / "bin/uglifyjs"), "--module", "--mangle"]
    return subprocess.check_output(command, input=module.read_bytes())


def _trimmed(chunk: Path) -> bytes:
    """The source maps and the unused plugins are not shipped, so nothing should ask for them."""
    script = UNUSED_PLUGINS.sub(b"Promise.resolve({})", chunk.read_bytes())
    return re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", script)


if __name__ == "__main__":
    try:
        vendor(Path(sys.argv[1]) if sys.argv[1:] else ROOT)
    except (KlondikeError, OSError) as error:
        sys.exit(str(error))

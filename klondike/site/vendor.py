"""Fill static/vendor/ from the npm packages that package-lock.json pins, with bytecode and words.

Run `npm ci`, then `python -m klondike.site.vendor [FOLDER]`. FOLDER is the checkout by default.
"""

import importlib.util
import re
import shutil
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
from .runtime import micropython_loader, micropython_wasm, pyscript_chunks, pyscript_files
from .scripts import BOOT, MINIFIER, minified_path, minify

PYSCRIPT = "@pyscript/core"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
CARDS = "@letele/playing-cards"
QR_ENCODER = "lean-qr"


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
    for package in (PYSCRIPT, MICROPYTHON, CARDS, QR_ENCODER, MINIFIER):
        if not (packages / package).is_dir():
            raise KlondikeError(f"{packages / package} is missing: run `npm ci` first")
    components = (packages / CARDS / "dist/index.esm.js").read_text("utf-8")
    modules = set().union(*modules_by_part(ROOT).values())
    sources = {module: source_of(module) for module in sorted(modules)}
    # Some platforms have no compiler. The modules then travel as source.
    bytecode = compile_modules(sources) if importlib.util.find_spec("mpy_cross") else {}
    dist = packages / PYSCRIPT / "dist"
    preview = prepared_script(ROOT)
    loader = micropython_loader(packages / MICROPYTHON)
    made = built_parts(ROOT, bytecode) | {
        minified_path(script): minify(script, packages)
        for script in ((ROOT / BOOT).read_bytes(), preview)
    }
    return {
        **{f"pyscript/{name}": script for name, script in pyscript_files(dist).items()},
        "pyscript/BUNDLED-LICENSE.txt": bundled_notices(pyscript_chunks(dist), packages),
        "pyscript/LICENSE.txt": (packages / PYSCRIPT / "LICENSE").read_bytes(),
        # Some hosts send .mjs with a type that browsers refuse to run.
        "micropython/micropython.js": minify(loader, packages, is_module=True),
        "micropython/micropython.wasm": micropython_wasm(packages / MICROPYTHON),
        "micropython/LICENSE.txt": micropython_notices(),
        **{f"courts/{card}.svg": svg.encode() for card, svg in court_pictures(components).items()},
        "courts/LICENSE.txt": (packages / CARDS / "LICENSE").read_bytes(),
        "qr/encoder.js": _qr_encoder(packages / QR_ENCODER / "nano.mjs"),
        "qr/LICENSE.txt": (packages / QR_ENCODER / "LICENSE").read_bytes(),
        **{f"bytecode/{name}": code for name, code in bytecode.items()},
        **{f"locales/{name}": words for name, words in compiled(ROOT, translations(ROOT)).items()},
        # A build makes its own preview and parts. These let a plain file server play the checkout.
        "preview.js": preview,
        **{path.removeprefix("static/vendor/"): content for path, content in made.items()},
    }


def _qr_encoder(module: Path) -> bytes:
    """As a classic script: a browser never fetches a module again once that has failed."""
    exports = rb"export\{[^}]*?(\w+) as generate[^}]*\};"
    script, count = re.subn(exports, rb"window.klondikeQr=\1;", module.read_bytes())
    if count != 1:
        raise KlondikeError(f"this version of {QR_ENCODER} does not export `generate`")
    return b'(()=>{"use strict";%s})();\n' % script.strip()


if __name__ == "__main__":
    try:
        vendor(Path(sys.argv[1]) if sys.argv[1:] else ROOT)
    except (KlondikeError, OSError) as error:
        sys.exit(str(error))

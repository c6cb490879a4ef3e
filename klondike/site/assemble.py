"""Assemble the static site in memory: a mapping from each file's address to its content.

The top holds what needs a lasting address. The rest lies in one folder named after its content,
so no cache can ever hand a page the files of another version.
"""

import base64
import hashlib
import html
import json
import posixpath
import re
from pathlib import Path
from typing import Any

from ..errors import KlondikeError
from .bundle import source_of
from .embedding import WORDS, embedding_scripts
from .marks import filled
from .owner.branding import STYLES, branded_files, branded_page
from .owner.config import Owner
from .parts import CONFIG, INSIDE_PARTS, PARTS, built_parts, read_config, without_comments
from .prepared import SCRIPT as PREVIEW
from .prepared import prepared_script
from .scripts import BOOT, MINIFIED, smallest

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the page inside the package; a checkout has it beside the package.
PAGE = PACKAGE / "page" if (PACKAGE / "page").is_dir() else PACKAGE.parent

MAIN_SCRIPT = "klondike/web/main.py"
BYTECODE = "static/vendor/bytecode"
# The built config is JSON, so PyScript never asks for its TOML parser.
NOT_SHIPPED = re.compile(
    rf"({BYTECODE}|{MINIFIED}|{PARTS}|static/locales)/.*"
    r"|static/(vendor/pyscript/toml-.*|preview\.js)"
)
ON_DEMAND = "static/vendor/qr/"
SOCIAL_PREVIEW = "static/icons/social.png"
# These keep their address for good, at the top of the site and without "static/".
LASTING = re.compile(
    r"static/(icons/.*|(example|builder)\..*|embed\.js|manifest\.webmanifest|sw\.js)"
)
# The game never loads these, so they stay out of its offline copy.
ONLINE_ONLY = re.compile(
    r"icons/social\.png|(example|builder|play)\..*|embed\.js|sw\.js|.*LICENSE\.txt"
)
# Hosts add scripts to pages and recompress pictures, and a stale icon does no harm.
UNCHECKED = re.compile(r"index\.html|manifest\.webmanifest|icons/.*")

ASSET_ATTRIBUTE = re.compile(r'(?<==")static/[^"#?]*')
PRELOAD_MARK = "<!-- preload -->"
LANGUAGES_MARK = 'data-languages=""'
PYTHON_TAG = f'<script type="mpy" src="{MAIN_SCRIPT}" config="{CONFIG}">'
RELEASE_MARK = '{ version: "", mark: "", files: {} }'


def build_site(url: str = "", page: Path = PAGE, owner: Owner | None = None) -> Files:
    """Build the site from the index.html, pyscript.toml and static/ in `page`.

    `url`, ending in a slash, is where the site will be published: link previews need it.
    """
    static = _read_static(page)
    source = (page / "index.html").read_text("utf-8")
    static[PREVIEW] = prepared_script(page)
    if owner:
        static |= branded_files(source, static, owner)
    static |= embedding_scripts(static, owner or Owner())
    static |= {path: smallest(static[path], page) for path in (BOOT, PREVIEW) if path in static}
    # These went into other files.
    static = {path: content for path, content in static.items() if path not in (STYLES, WORDS)}
    versioned = {path: content for path, content in static.items() if not LASTING.fullmatch(path)}
    bytecode = {file.name: file.read_bytes() for file in (page / BYTECODE).glob("*.mpy")}
    versioned |= built_parts(page, bytecode)
    versioned["LICENSE.txt"] = (page / "LICENSE").read_bytes()
    folder = _digest(versioned)

    site = {f"{folder}/{path}": content for path, content in versioned.items()}
    site |= {_address(path, folder): static[path] for path in static if LASTING.fullmatch(path)}
    markup = _built_page(source, site, folder, url)
    markup = branded_page(markup, static, folder, owner) if owner else markup
    markup = filled(markup, PYTHON_TAG, _python_tag(read_config(page), folder))
    mark = _digest({"index.html": markup.encode()})
    ending = f'<template data-release="{mark}"></template></body>'
    site["index.html"] = filled(markup, "</body>", ending).encode()
    # For the embed element. Some hosts redirect index.html out of its folder, and some need a name.
    site["play.html"] = site["index.html"]
    site["sw.js"] = _built_service_worker(site, mark)
    site[".nojekyll"] = b""  # or GitHub Pages leaves out vendor/ and names that start with "_"
    return site


def _read_static(page: Path) -> Files:
    if not (page / "static/vendor").is_dir():
        raise KlondikeError(f"the browser runtime is missing: run `make setup` in {page}")
    files = {}
    for file in sorted((page / "static").rglob("*")):
        path = file.relative_to(page).as_posix()
        is_left_out = NOT_SHIPPED.fullmatch(path) or INSIDE_PARTS.fullmatch(path)
        if file.is_file() and not file.name.startswith(".") and not is_left_out:
            files[path] = file.read_bytes()
            if file.suffix == ".css":
                files[path] = without_comments(files[path].decode()).encode()
    return files


def _address(path: str, folder: str) -> str:
    """Where a file of the source tree lies in the built site."""
    if LASTING.fullmatch(path):
        return path.removeprefix("static/")
    return f"{folder}/{path}"


def _python_tag(config: dict[str, Any], folder: str) -> str:
    """The script and its config go into the page. PyScript would wait for each in its turn."""
    built = {name: value for name, value in config.items() if name != "klondike"}
    built["interpreter"] = "./" + _address(posixpath.normpath(config["interpreter"]), folder)
    built["files"] = {_address(path, folder): name for path, name in config["files"].items()}
    options = html.escape(json.dumps(built, separators=(",", ":")))
    return f'<script type="mpy" config="{options}">{source_of(MAIN_SCRIPT)}'


def _built_page(source: str, site: Files, folder: str, url: str) -> str:
    def relocated(found: re.Match[str]) -> str:
        address = _address(found[0], folder)
        if address not in site:
            raise KlondikeError(f"index.html names {found[0]}, which is not part of the site")
        return html.escape(url) + address if found[0] == SOCIAL_PREVIEW else address

    tags = [path.split("/")[-1].split(".")[0] for path in site if path.endswith(".later.json")]
    page = filled(source, LANGUAGES_MARK, f'data-languages="{" ".join(tags)}"')
    page = ASSET_ATTRIBUTE.sub(relocated, page)
    return filled(page, PRELOAD_MARK, _preload_hints(page, site, folder))


def _preload_hints(page: str, site: Files, folder: str) -> str:
    """Ask at once for what the page and PyScript would discover one round trip at a time.

    HTTP/1.1 has six connections. What holds up the first paint takes one first, then the large
    files, and the small ones share the rest. All but the largest give way to the first paint: that
    one keeps the line busy meanwhile, so the wait costs nothing.
    """
    runtime = [path for path in site if path.startswith(f"{folder}/static/vendor/")]
    runtime = [path for path in runtime if not path.startswith(f"{folder}/{ON_DEMAND}")]
    modules = re.findall(r'<script type="module" src="([^"]+)"', page)
    blocking = re.findall(r'<script src="([^"]+)"', page)
    modules += [path for path in runtime if path.endswith(".js") and path not in blocking]
    fetched = [path for path in runtime if path.endswith(".wasm")]
    kinds = dict.fromkeys(modules, 'rel="modulepreload"')
    kinds |= dict.fromkeys(fetched, 'rel="preload" as="fetch" crossorigin')
    hints = [(path, 'rel="preload" as="script"') for path in blocking]
    largest, *others = sorted(kinds.items(), key=lambda hint: -len(site[hint[0]]))
    hints += [largest] + [(path, f'{kind} fetchpriority="low"') for path, kind in others]
    return "\n".join(f'<link {kind} href="{path}">' for path, kind in hints)


def _built_service_worker(site: Files, mark: str) -> bytes:
    files = {
        path: "" if UNCHECKED.fullmatch(path) else _integrity(content)
        for path, content in sorted(site.items())
        if not ONLINE_ONLY.fullmatch(path)
    }
    version = _digest({path: site[path] for path in [*files, "sw.js"]})
    release = json.dumps({"version": version, "mark": mark, "files": files}, indent=2)
    return filled(site["sw.js"].decode(), RELEASE_MARK, release).encode()


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _digest(files: Files) -> str:
    listing = [(path, hashlib.sha256(files[path]).hexdigest()) for path in sorted(files)]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]

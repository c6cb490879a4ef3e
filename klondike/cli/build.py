"""Write the whole game as a static site."""

import argparse
import contextlib
import hashlib
import json
import re
from pathlib import Path

from ..errors import BadInputError, quoted
from ..site.archive import check_replaceable, zipped
from ..site.assemble import Files, build_site
from ..site.owner.config import Owner, read_owner

# What the last build wrote, with checksums. Nothing else is ever replaced or deleted.
RECORD = ".klondike-build.json"
RECORD_VERSION = 1
LARGEST_CONFIG = 100_000  # Bytes.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="where to write the site")
    parser.add_argument("--url", help="the site's public address, for link previews")
    parser.add_argument(
        "--config",
        metavar="FILE",
        type=Path,
        help="your title, pictures, link and defaults, in TOML",
    )
    parser.add_argument(
        "--zip", metavar="FILE", type=Path, help="also write the site as a zip file"
    )


def run(args: argparse.Namespace) -> int:
    if not args.folder:
        raise BadInputError("DIR is empty: name the folder to write the site to")
    owner = _read_config(args.config) if args.config else None
    site = build_site(_public_address(args.url) if args.url else "", owner=owner)
    if args.zip:
        _check_zip(args.zip, site, Path(args.folder))
    write_site(site, Path(args.folder))
    kilobytes = sum(map(len, site.values())) // 1000
    print(f"Wrote {len(site)} files ({kilobytes:,} KB) to {args.folder}")
    if args.zip:
        args.zip.parent.mkdir(parents=True, exist_ok=True)
        print(f"Wrote {args.zip} ({args.zip.write_bytes(zipped(site)) // 1000:,} KB)")
    return 0


def _read_config(file: Path) -> Owner:
    with file.open("rb") as opened:
        data = opened.read(LARGEST_CONFIG + 1)
    try:
        if len(data) > LARGEST_CONFIG:
            raise BadInputError(f"it is larger than the limit of {LARGEST_CONFIG // 1000} KB")
        return read_owner(data.decode("utf-8-sig"), file.parent)
    except UnicodeDecodeError:
        raise BadInputError(f"{file}: it is not UTF-8 text: save it as UTF-8") from None
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}") from None


def _check_zip(file: Path, site: Files, folder: Path) -> None:
    for path in [*site, RECORD]:
        if (folder / path).resolve().is_relative_to(file.resolve()):
            raise BadInputError(f"--zip names {file}, which is part of the site")
    _check_folders(file)
    check_replaceable(file)


def _public_address(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", url):
        raise BadInputError(f"--url must look like https://example.org/game/, not {quoted(url)}")
    return url.removesuffix("/index.html").rstrip("/") + "/"


def write_site(site: Files, folder: Path) -> None:
    """Write `site` into `folder` in place of an earlier build, or refuse before any change."""
    folder = folder.resolve()
    ours = _untouched_files(folder)
    for path, content in site.items():
        _check_room(folder / path, content, ours)
    # The pages and the service worker go last, so a live site never names a file not yet there.
    for path in sorted(site, key=lambda path: (path == "sw.js", path.endswith(".html"))):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(site[path])
    for file in ours - {folder / path for path in site}:
        _delete(file, folder)
    checksums = {path: _checksum(site[path]) for path in sorted(site)}
    record = json.dumps({"version": RECORD_VERSION, "files": checksums}, indent=1)
    (folder / RECORD).write_text(record + "\n", "utf-8")


def _untouched_files(folder: Path) -> set[Path]:
    """The files that an earlier build wrote here and that nobody has changed since."""
    if not (folder / RECORD).exists():
        return set()
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (ValueError, RecursionError):
        record = None
    match record:
        case {"version": version, "files": dict(checksums)} if version == RECORD_VERSION:
            return {
                file
                for path, checksum in checksums.items()
                if (file := folder / path).is_file()
                and file.resolve() == file  # no link and no "..", which could lead elsewhere
                and file.is_relative_to(folder)
                and _checksum(file.read_bytes()) == checksum
            }
    raise BadInputError(
        f"{folder / RECORD} is damaged or from a newer version: build into an empty folder"
    )


def _check_folders(file: Path) -> None:
    for parent in file.parents:
        if parent.exists() and not parent.is_dir():
            raise BadInputError(f"{parent} is a file, and the site needs a folder there")


def _check_room(file: Path, content: bytes, ours: set[Path]) -> None:
    _check_folders(file)
    if file in ours or not (file.exists() or file.is_symlink()):
        return
    if not file.is_file() or file.read_bytes() != content:
        raise BadInputError(
            f"{file} is not from an earlier build, or was edited: move it, or use another folder"
        )


def _delete(file: Path, top: Path) -> None:
    """Delete a file, and the folders below `top` that this leaves empty."""
    file.unlink()
    with contextlib.suppress(OSError):
        for parent in file.relative_to(top).parents[:-1]:
            (top / parent).rmdir()


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

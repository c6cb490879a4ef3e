"""Imports the start-up modules from their bundle. The build puts this ahead of main.py."""

import binascii
import io
import sys

import vfs

_ROOT = "/bundle"
_FOLDER, _FILE = 0x4000, 0x8000
_NO_SUCH_FILE = 2


class _MemoryDisk:
    """What `import` needs of a file system. The real one is slow to find that a name is absent."""

    def __init__(self, files: "dict[str, bytes]") -> None:
        self._files = files
        self._folders = {path.rsplit("/", 1)[0] for path in files}

    def mount(self, *_: object) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path not in self._files and path not in self._folders:
            raise OSError(_NO_SUCH_FILE)
        return (_FILE if path in self._files else _FOLDER,) + (0,) * 9

    def open(self, path: str, _mode: str) -> io.BytesIO:
        return io.BytesIO(self._files[path])


def import_bundle(bundle_path: str, lengths: "list[tuple[str, int]]") -> None:
    """`lengths` gives the path of each module in the bundle, and its number of hex digits."""
    with open(bundle_path, "rb") as bundle:
        files = {"/" + path: binascii.unhexlify(bundle.read(length)) for path, length in lengths}
    # MicroPython trusts bytecode: half a module can freeze the page.
    if any([2 * len(files["/" + path]) < length for path, length in lengths]):
        raise OSError(bundle_path + " is cut short")
    vfs.mount(_MemoryDisk(files), _ROOT)
    sys.path.insert(0, _ROOT)
    packages = {}
    for path, _ in lengths:
        stem = path.split(".")[0].replace("/__init__", "")
        name = stem.replace("/", ".")
        __import__(name)
        if "/__init__." in path:
            packages[name] = stem
    # The modules that come later are written to the real file system.
    for name, folder in packages.items():
        sys.modules[name].__path__ = folder  # type: ignore[assignment]  # A str in MicroPython.
    sys.path.remove(_ROOT)
    vfs.umount(_ROOT)

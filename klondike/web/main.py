"""The script that PyScript runs. It lets `import` find the modules that arrive in bundles."""

import gc
import io
import sys

import vfs

_START = "start"  # See pyscript.toml.
_FOLDER, _FILE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9  # As `os.stat` gives them.


class Bundles:
    """What `import` needs of a file system. The real one is slow to find that a name is absent."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._folders: set[str] = set()

    def add(self, bundle: bytes) -> None:
        """Take what site/bundle.py packed."""
        start = bundle.find(b"\n") + 1
        listing = bundle[:start].decode().split()
        for index in range(0, len(listing), 2):
            path, end = "/" + listing[index], start + int(listing[index + 1])
            self._files[path], start = bundle[start:end], end
            self._folders.add(path.rsplit("/", 1)[0])
        # MicroPython trusts bytecode: half a module can freeze the page.
        if start != len(bundle):
            raise OSError("A bundle of modules is cut short.")

    def mount(self, *_: object) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        # Raising is slow, so a name that is absent is given the kind that `import` is not after:
        # it wants a file if the name has an ending, and else a folder.
        if "." in path:
            return _FILE if path in self._files else _FOLDER
        return _FOLDER if path in self._folders else _FILE

    def open(self, path: str, _mode: str) -> io.BytesIO:
        return io.BytesIO(self._files.pop(path))


def _run() -> None:
    # By default garbage is collected before nearly every handler, which holds up each tap.
    gc.threshold(500_000)  # type: ignore[attr-defined]
    bundles = Bundles()
    vfs.mount(bundles, "/bundles")
    sys.path[:] = ["/bundles", ".frozen"]
    with open(_START, "rb") as file:
        bundles.add(file.read())
    from klondike.web.app.start import start

    start(bundles.add)


_run()

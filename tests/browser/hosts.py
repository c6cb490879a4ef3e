"""File servers on loopback with the habits of real hosts."""

import contextlib
import functools
import io
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from klondike.site.archive import zipped


class Host(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class PlainHost(Host):
    """Python's own file server, made as ignorant of new file types as an old host."""

    def guess_type(self, path):
        is_known = path.endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if is_known else "application/octet-stream"


class CleanAddresses(Host):
    """Like `npx serve`, it redirects a/b.html to a/b and a/index.html to a, and drops the query."""

    def send_head(self):
        path = self.path.partition("?")[0]
        if path.endswith(".html"):
            self.send_response(301)
            self.send_header("Location", path.removesuffix(".html").removesuffix("/index"))
            self.end_headers()
            return None
        for ending in (".html", "/index.html"):
            if Path(self.translate_path(path + ending)).is_file():
                self.path = path + ending
        return super().send_head()


class GamePortal(Host):
    """Like itch.io, it serves no folder, and appends a script to index.html."""

    def send_head(self):
        file = Path(self.translate_path(self.path))
        if file.is_dir():
            return self.send_error(403)
        if file.name != "index.html":
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return io.BytesIO(file.read_bytes() + b'<script defer src="data:,//portal.js"></script>')


@contextlib.contextmanager
def hosting(site, root, kind):
    """Unpack the site's zip into a sub-folder of `root`, and serve that."""
    zipfile.ZipFile(io.BytesIO(zipped(site))).extractall(root / "my games/été")
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(kind, directory=root)) as host:
        host.url = f"http://127.0.0.1:{host.server_port}/my%20games/%C3%A9t%C3%A9/"
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()

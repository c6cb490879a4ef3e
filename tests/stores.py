"""Stand-ins for localStorage and IndexedDB. They run on the wasm too."""


class MemoryStore:
    def __init__(self, items=None, quota=10**9):
        self.items = dict(items or {})
        self.quota = quota
        self.writes = 0

    def size(self):
        return sum([len(text) for text in self.items.values()])

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        if self.size() - len(self.items.get(key, "")) + len(text) > self.quota:
            return False
        self.writes += 1
        self.items[key] = text
        return True

    keep = set

    def remove(self, key):
        self.items.pop(key, None)

    def keys_under(self, prefix):
        return [key for key in self.items if key.startswith(prefix)]


class Held:
    def __init__(self, text):
        self.text = text

    def valueOf(self):  # noqa: N802
        return self.text


class Disk:
    """What all tabs share of a database."""

    def __init__(self):
        self.texts = {}
        self.is_full = self.is_blocked = False
        self.written = 0  # Characters.


class MemoryDatabase:
    """One tab's connection. `later` runs each request: at once, unless a test holds it back."""

    hold = Held

    def __init__(self, disk=None, later=lambda request: request()):
        self.disk = disk or Disk()
        self.later = later
        self.loaded = {}

    def get(self, key):
        return self.loaded.get(key, "")

    def holding(self, words):
        return [Held(text) for text in self.loaded.values() if words in text]

    def load(self, done):
        def request():
            if not self.disk.is_blocked:
                self.loaded = {}
                self._keep(self.disk.texts)
            done(not self.disk.is_blocked)

        self.later(request)

    def fetch(self, key, done):
        self.later(lambda: done(None if self.disk.is_blocked else self.disk.texts.get(key, "")))

    def commit(self, held, head, done):
        def request():
            if self.disk.is_blocked or self.disk.is_full:
                return done("failed")
            if self.disk.texts.get("head", "") != head:
                return done("stale")
            texts = {key: text.valueOf() for key, text in held.items()}
            self.disk.texts.update(texts)
            self.disk.written += sum([len(text) for text in texts.values()])
            self._keep(texts)
            return done("written")

        self.later(request)

    def _keep(self, texts):
        self.loaded.update({key: text for key, text in texts.items() if key < "moves:"})

"""The archive's texts in IndexedDB, as formats/storage.py describes them.

Each is a JavaScript String object, which Python can pass around without copying it into its heap.
"""

import js

from ...formats.archive import FAILED, HEAD, MOVES, STALE, WRITTEN
from .browser import attempt, callback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # Makes a transaction's requests, and returns what to call with whether it was completed.
    Begin = Callable[[Any], Callable[[bool], object]]

_STORE = "texts"


class IndexedTexts:
    """One transaction runs at a time, so that one set of callbacks serves them all."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._connection: Any = None
        self._texts: dict[str, Any] = {}
        self._searched = js.Array.new()
        self._waiting: list[tuple[str, Begin, Callable[[], object]]] = []
        self._ended: Callable[[bool], object] | None = None
        self._heard: Callable[[], object] = lambda: None
        self._on_created = callback(lambda event: event.target.result.createObjectStore(_STORE))
        self._on_opened = callback(self._opened)
        self._on_closed = callback(lambda _: self._disconnect())
        self._on_answer = callback(lambda _: self._heard())
        self._on_end = callback(lambda event: self._end(event.type == "complete"))

    def hold(self, text: str) -> "Any":
        return js.String.new(text)

    def get(self, key: str) -> str:
        return str(self._texts[key].valueOf()) if key in self._texts else ""

    def holding(self, words: str) -> "list[Any]":
        pattern = js.RegExp.new(words)
        found = self._searched.filter(pattern.test.bind(pattern))
        return [found[index] for index in range(found.length)]

    def load(self, done: "Callable[[bool], object]") -> None:
        def begin(store: "Any") -> "Callable[[bool], object]":
            loaded = js.IDBKeyRange.upperBound(MOVES)
            keys, texts = store.getAllKeys(loaded), store.getAll(loaded)

            def ended(is_complete: bool) -> None:
                if is_complete:
                    self._searched = found = texts.result
                    names = keys.result.join(" ").split()
                    self._texts = {name: found[index] for index, name in enumerate(names)}
                done(is_complete)

            return ended

        self._queue("readonly", begin, lambda: done(False))

    def fetch(self, key: str, done: "Callable[[str | None], object]") -> None:
        def begin(store: "Any") -> "Callable[[bool], object]":
            request = store.getAll(key)
            return lambda is_complete: done(request.result.join("") if is_complete else None)

        self._queue("readonly", begin, lambda: done(None))

    def commit(self, texts: "dict[str, Any]", head: str, done: "Callable[[str], object]") -> None:
        def begin(store: "Any") -> "Callable[[bool], object]":
            request, outcome = store.getAll(HEAD), [STALE]

            def write() -> None:
                if request.result.join("") == head:
                    outcome[0] = WRITTEN
                    if not all([attempt(store, "put", texts[key], key).ok for key in texts]):
                        attempt(store.transaction, "abort")

            def ended(is_complete: bool) -> None:
                if is_complete and outcome[0] == WRITTEN:
                    self._keep(texts)
                done(outcome[0] if is_complete else FAILED)

            self._heard, request.onsuccess = write, self._on_answer
            return ended

        self._queue("readwrite", begin, lambda: done(FAILED))

    def _keep(self, texts: "dict[str, Any]") -> None:
        self._texts.update({key: text for key, text in texts.items() if key < MOVES})
        self._searched = js.Array.of(*self._texts.values())

    def _queue(self, mode: str, begin: "Begin", failed: "Callable[[], object]") -> None:
        self._waiting.append((mode, begin, failed))
        if len(self._waiting) == 1:
            self._go_on()

    def _go_on(self) -> None:
        if not self._waiting:
            return
        if self._connection:
            self._transact()
            return
        factory = attempt(js.Reflect, "get", js.window, "indexedDB").value
        request = attempt(factory, "open", self._name, 1).value
        if request:
            request.onupgradeneeded = self._on_created
            request.onsuccess = request.onerror = self._on_opened
        else:
            self._end(False)

    def _opened(self, event: "Any") -> None:
        if event.type != "success":
            event.preventDefault()
            self._end(False)
            return
        self._connection = connection = event.target.result
        connection.onversionchange = connection.onclose = self._on_closed
        self._transact()

    def _transact(self) -> None:
        mode, begin, _ = self._waiting[0]
        # What leaves localStorage next must be on the disk by then.
        options = js.JSON.parse('{"durability": "strict"}')
        transaction = attempt(self._connection, "transaction", _STORE, mode, options).value
        if transaction:
            transaction.oncomplete = transaction.onabort = self._on_end
            self._ended = begin(transaction.objectStore(_STORE))
        else:
            self._disconnect()
            self._end(False)

    def _end(self, is_complete: bool) -> None:
        ended, self._ended = self._ended, None
        _, _, failed = self._waiting.pop(0)
        is_more = bool(self._waiting)
        ended(is_complete) if ended else failed()
        if is_more:
            self._go_on()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

"""The safe ways to reach JavaScript."""

import sys

import js
from jsffi import create_proxy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any

document = js.document
host = js.klondikeHost  # See static/boot.js.
fault_listeners: "list[Callable[[], None]]" = []
_proxies: "list[Any]" = []
_TEXT_NODE = 3
_LONGEST_TEXT = 50_000


class Outcome:
    """How a guarded call ended: `value` if `ok`, else the name of the JavaScript error."""

    def __init__(self, ok: bool, value: "Any") -> None:
        self.ok = ok
        self.value: Any = value if ok else None
        self.error = None if ok else str(value)


def attempt(target: "Any", method: str, *arguments: "Any") -> Outcome:
    """Call a method that may throw. MicroPython cannot catch that, and is damaged by it."""
    result = host.attempt(target, method, *arguments)
    return Outcome(result[0], result[1])


def report_fault(error: BaseException) -> None:
    """Log a bug for a developer, and tell the player without a traceback."""
    js.console.error("Klondike: unexpected " + repr(error))
    sys.print_exception(error)  # type: ignore[attr-defined]  # MicroPython's own.
    for listener in fault_listeners:
        listener()


def callback(handler: "Callable[..., object]") -> "Any":
    """A function for JavaScript to call. It lasts as long as the page, so make each one once."""

    def guarded(*arguments: "Any") -> None:
        try:
            handler(*arguments)
        except Exception as error:
            report_fault(error)

    _proxies.append(create_proxy(guarded))
    return _proxies[-1]


def listen(target: "Any", event: str, handler: "Callable[[Any], object]") -> None:
    target.addEventListener(event, callback(handler))


class Timer:
    """Calls one function after a delay. Starting it again replaces the call that was due."""

    def __init__(self, action: "Callable[[], object]") -> None:
        self._action = action
        self._callback = callback(self._fire)
        self._handle = 0

    def start(self, delay_ms: int) -> None:
        self.stop()
        self._handle = js.setTimeout(self._callback, delay_ms)

    def _fire(self, *_: object) -> None:
        self._handle = 0
        self._action()

    def stop(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0


def by_id(name: str) -> "Element":
    return document.getElementById(name)


def find_all(root: "Element", selector: str) -> "list[Element]":
    found = root.querySelectorAll(selector)
    return [found.item(index) for index in range(found.length)]


def append(parent: "Element", tag: str, text: str = "", class_name: str = "") -> "Element":
    """Add a child. Its text stays text, whoever wrote it."""
    element = document.createElement(tag)
    element.textContent = text
    if class_name:
        element.className = class_name
    parent.appendChild(element)
    return element


def set_text(element: "Element", text: str) -> None:
    """Edit in place where that can be done, which is less work for the browser."""
    node = element.firstChild
    if not node or node.nodeType != _TEXT_NODE:  # A browser's translator puts its own markup here.
        element.textContent = text
    elif node.data != text:
        node.data = text


def text_of(holder: "Any", name: str) -> str:
    """A property that the player may have filled, cut to a length that every reader refuses.

    MicroPython runs out of memory on a single text that is larger than its heap so far.
    """
    return str(host.cut(holder, name, _LONGEST_TEXT))


def may_take_focus() -> bool:
    """An embedded game moves the focus only while the visitor is in it."""
    return not host.framed or bool(document.hasFocus())

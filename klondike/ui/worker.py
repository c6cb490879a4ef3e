"""Asks the solver's worker questions. protocol/ has the messages."""

from ..protocol.wire import Answered, Ask, Cancel, Failed, Progressed, Working, decode, encode
from ..text.catalogue import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from ..protocol.wire import Job, Message, Progress
    from .notices import Notices
    from .platform import Clock

    Result = TypeVar("Result")

    class Thread(Protocol):
        """A worker, which starts when it is first sent something, and again after `stop`."""

        def listen(self, receive: Callable[[str], None], died: Callable[[], None]) -> None: ...
        def send(self, text: str) -> bool: ...
        def stop(self, cause: str) -> None: ...


_SILENT_FOR_TOO_LONG_MS = 60_000
_NOTICE = "worker"


class Topic:
    """A subject with at most one open question: a new one replaces it."""

    def __init__(self, worker: "Worker") -> None:
        self._worker = worker
        self.number = 0  # Of the open question; 0 if there is none.
        self.is_awaited = False
        self.answered: Callable[[Any], object]
        self.progressed: Callable[[Progress], object] | None = None
        self.failed: Callable[[], object] | None = None

    @property
    def is_open(self) -> bool:
        return self.number != 0

    def ask(
        self,
        job: "Job[Result]",
        answered: "Callable[[Result], object]",
        *,
        is_awaited: bool = False,
        is_background: bool = False,
        progressed: "Callable[[Progress], object] | None" = None,
        failed: "Callable[[], object] | None" = None,
    ) -> None:
        """`is_awaited` means that the player is waiting, and is told if no answer comes."""
        self.cancel()
        self.answered, self.progressed, self.failed = answered, progressed, failed
        self.is_awaited = is_awaited
        self._worker.open(self, job, is_background)

    def cancel(self) -> None:
        if self.is_open:
            self._worker.withdraw(self)


class Worker:
    """After any failure the worker is stopped, so the next question starts afresh."""

    def __init__(self, thread: "Thread", notices: "Notices", clock: "Clock") -> None:
        self._thread = thread
        self._notices = notices
        self._open: dict[int, Topic] = {}
        self._count = 0
        self._watchdog = clock.timer(lambda: self._fail("It fell silent."))
        thread.listen(self._receive, lambda: self._fail("It ended."))

    def topic(self) -> Topic:
        return Topic(self)

    def open(self, topic: Topic, job: "Job[object]", is_background: bool) -> None:
        self._count += 1
        topic.number = self._count
        self._open[topic.number] = topic
        if topic.is_awaited:
            self._notices.dismiss(_NOTICE)
            self._watch()
        self._send(Ask(topic.number, job, is_background))

    def withdraw(self, topic: Topic) -> None:
        number = topic.number
        self._close(topic)
        self._send(Cancel(number))

    def _close(self, topic: Topic) -> None:
        del self._open[topic.number]
        topic.number = 0
        if topic.is_awaited:
            self._watch()

    def _send(self, message: "Message") -> None:
        if not self._thread.send(encode(message)):
            self._fail("It cannot be reached.")

    def _receive(self, text: str) -> None:
        reply = decode(text)
        if isinstance(reply, Failed):
            self._fail(reply.cause)
        elif isinstance(reply, Working):
            self._watch()
        elif isinstance(reply, (Answered, Progressed)) and reply.number in self._open:
            topic = self._open[reply.number]
            self._watch()
            if isinstance(reply, Answered):
                self._close(topic)
                topic.answered(reply.answer)
            elif topic.progressed:
                topic.progressed(reply.progress)

    def _watch(self) -> None:
        """A worker that the system kills says nothing, so only silence shows it."""
        if any([topic.is_awaited for topic in self._open.values()]):
            self._watchdog.start(_SILENT_FOR_TOO_LONG_MS)
        else:
            self._watchdog.stop()

    def _fail(self, cause: str) -> None:
        self._thread.stop(cause)
        unanswered = list(self._open.values())
        for topic in unanswered:
            self._close(topic)
        if any([topic.is_awaited for topic in unanswered]):
            self._notices.show(
                say("The solver stopped working. Your game is unharmed, and you can ask again."),
                key=_NOTICE,
            )
        for topic in unanswered:
            if topic.failed:
                topic.failed()

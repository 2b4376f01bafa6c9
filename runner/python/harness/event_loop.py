"""An event loop with timers and no sockets. It blocks, as CPython's does: `asyncio.run` works."""

import asyncio
import asyncio.events
from collections.abc import Awaitable, Callable, Coroutine
from time import monotonic, sleep
from typing import Any, NoReturn, override

from harness.channel import finish
from harness.journal import journal, note, refuse
from harness.problems import describe_error

# After a test, a task that it left running gets this long to end, in case it raises.
LINGER_SECONDS = 0.25


class _Clock:
    """Takes the selector's place: time is all there is to wait for."""

    def select(self, timeout: float | None) -> list[object]:
        left = journal.deadline - monotonic()
        if timeout is None or timeout > max(left, 0):
            sleep(max(left, 0))
            finish({"type": "stalled"})
        if timeout:
            sleep(timeout)
        return []


def _report_late(error: BaseException) -> None:
    problem = describe_error(error)
    note({**problem, "code": "late-error"} if problem["code"] == "exception" else problem)


class Loop(asyncio.BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self._selector = _Clock()
        self._tasks: list[asyncio.Task[Any]] = []

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass

    @override
    def create_task[T](self, coro: Coroutine[Any, Any, T], **options: Any) -> asyncio.Task[T]:  # pyright: ignore[reportIncompatibleMethodOverride]
        task = super().create_task(coro, **options)
        self._tasks.append(task)
        return task

    @override
    def run_in_executor(self, executor: Any, func: Callable[..., Any], *args: Any) -> NoReturn:
        refuse("unsupported", name="asyncio.to_thread")

    @override
    def default_exception_handler(self, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), BaseException):
            _report_late(error)

    def report_unheard(self) -> None:
        """An error in a task that nobody awaited fails the test."""
        tasks, self._tasks = self._tasks, [task for task in self._tasks if not task.done()]
        for task in tasks:
            if getattr(task, "_log_traceback", False) and (error := task.exception()):
                _report_late(error)

    @override
    def close(self) -> None:
        self.report_unheard()
        super().close()


_shared: list[Loop] = []


def resolve[T](awaitable: Awaitable[T]) -> T:
    """Awaits on the loop that a file's asynchronous tests and fixtures share."""
    if not _shared:
        _shared.append(Loop())
    asyncio.set_event_loop(_shared[0])
    return _shared[0].run_until_complete(awaitable)


def settle_tasks() -> None:
    """Ends what a test left running, so that none of it reaches the next test."""
    for loop in _shared:
        if pending := asyncio.all_tasks(loop):
            patience = min(LINGER_SECONDS, (journal.deadline - monotonic()) / 2)
            resolve(asyncio.wait(pending, timeout=max(patience, 0)))
        if pending := asyncio.all_tasks(loop):
            for task in pending:
                task.cancel()
            resolve(asyncio.wait(pending))
        loop.report_unheard()


def install_event_loop() -> None:
    for module in (asyncio, asyncio.events):
        vars(module)["new_event_loop"] = Loop

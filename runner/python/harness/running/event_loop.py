"""An event loop with timers and no sockets. It blocks, as CPython's does: `asyncio.run` works.

Timers ring on the real clock. Whether a test stalls is decided on the delays that it asked for,
which are the same on a busy machine.
"""

import asyncio
import asyncio.events
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context
from dataclasses import dataclass
from heapq import heapify
from time import monotonic, sleep
from typing import Any, NoReturn, override

from harness.reporting.channel import finish
from harness.reporting.journal import journal, note, refuse
from harness.reporting.problems import describe_error

# After a test, a task that it left running gets this long to end, in case it raises.
LINGER_SECONDS = 0.25
# What a turn of the loop counts for meanwhile, so that a task that never waits ends the linger too.
TURN_SECONDS = 0.0001


@dataclass(slots=True)
class _Alarm:
    """A timer's callback, with the sum of the waits that lead to it."""

    due: float
    callback: Callable[..., object]

    def __call__(self, *args: object) -> None:
        journal.waited = max(journal.waited, self.due)
        self.callback(*args)


class _Clock:
    """Takes the selector's place: time is all there is to wait for."""

    def __init__(self, loop: Any) -> None:
        self._loop = loop
        self._ahead = 0.0
        # While tasks linger, time is simulated: it passes only when the loop turns.
        self._simulated: float | None = None

    def now(self) -> float:
        return monotonic() + self._ahead if self._simulated is None else self._simulated

    def simulate(self) -> None:
        """Gives each timer back the time that computing, or a busy machine, took from it."""
        self._simulated = self.now()
        for timer in self._loop._scheduled:
            if not timer.cancelled():
                timer._when = self._simulated + timer._callback.due - journal.waited
        heapify(self._loop._scheduled)

    def resume(self) -> None:
        self._ahead, self._simulated = self.now() - monotonic(), None

    def select(self, timeout: float | None) -> list[object]:
        if timeout is None or (
            timeout and self._loop._scheduled[0]._callback.due > journal.deadline
        ):
            finish({"type": "stalled", "certain": True})
        if self._simulated is not None:
            self._simulated += timeout or TURN_SECONDS
        elif timeout:
            sleep(timeout)
        return []


def _report_late(error: BaseException) -> None:
    problem = describe_error(error)
    note({**problem, "code": "late-error"} if problem["code"] == "exception" else problem)


class Loop(asyncio.BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self.clock = self._selector = _Clock(self)
        self._tasks: list[asyncio.Task[Any]] = []

    def _process_events(self, events: object) -> None:
        pass

    def _write_to_self(self) -> None:
        pass

    @override
    def time(self) -> float:
        return self.clock.now()

    def _set_alarm(
        self, when: float, delay: float, callback: Any, args: Any, context: Context | None
    ) -> asyncio.TimerHandle:
        alarm = _Alarm(journal.waited + max(delay, 0), callback)
        return asyncio.BaseEventLoop.call_at(self, when, alarm, *args, context=context)

    @override
    def call_later(
        self, delay: float, callback: Any, *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        return self._set_alarm(self.time() + delay, delay, callback, args, context)

    @override
    def call_at(
        self, when: float, callback: Any, *args: Any, context: Context | None = None
    ) -> asyncio.TimerHandle:
        return self._set_alarm(when, when - self.time(), callback, args, context)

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
    results: list[T] = []

    async def keep_result() -> None:
        results.append(await awaitable)

    # A solution can reach the loop and the task, and make them say that all went well.
    _shared[0].run_until_complete(keep_result())
    if not results:
        refuse("tampering", name="asyncio")
    return results[0]


def settle_tasks() -> None:
    """Ends what a test left running, so that none of it reaches the next test."""
    for loop in _shared:
        if pending := asyncio.all_tasks(loop):
            patience = min(LINGER_SECONDS, (journal.deadline - journal.waited) / 2)
            loop.clock.simulate()
            try:
                resolve(asyncio.wait(pending, timeout=max(patience, 0)))
            finally:
                loop.clock.resume()
        if pending := asyncio.all_tasks(loop):
            for task in pending:
                task.cancel()
            resolve(asyncio.wait(pending))
        loop.report_unheard()


def install_event_loop() -> None:
    for module in (asyncio, asyncio.events):
        vars(module)["new_event_loop"] = Loop

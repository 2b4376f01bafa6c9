"""Tells whose code a frame runs: the solution's, the tests', or neither's."""

import sys
from collections.abc import Iterable
from posixpath import join, normpath
from types import FrameType

from harness.channel import Json, channel

# Two levels under the track, as in a course, so that `../../lib` is where it is on disk.
TRACK = "/piste"
FOLDER = f"{TRACK}/exercice/python"
SOLUTION = f"{FOLDER}/solution.py"

# The suite's paths, by the file name that their code bears.
paths: dict[str, str] = {}
test_files: set[str] = set()


def file_name(path: str) -> str:
    return normpath(join(FOLDER, path))


def is_harness(name: str) -> bool:
    return name.startswith("/runner/")


def solution_is_calling() -> bool:
    """True when the solution, rather than a test or the harness, led to the harness's caller."""
    frame: FrameType | None = sys._getframe()  # pyright: ignore[reportPrivateUsage]
    while frame and is_harness(frame.f_code.co_filename):
        frame = frame.f_back
    while frame:
        name = frame.f_code.co_filename
        if name == SOLUTION:
            return True
        if name in test_files:
            return False
        frame = frame.f_back
    return False


def trace_of(frames: Iterable[tuple[FrameType, int | None]]) -> list[Json]:
    """From frames given innermost first, the lines that lie in the suite's own files."""
    trace: list[Json] = []
    for frame, line in frames:
        # `runpy.run_path` leaves a relative name as it is.
        path = paths.get(file_name(frame.f_code.co_filename))
        position = {"file": path, "line": max(line or 1, 1)}
        if path and position not in trace:
            trace.append(position)
    return trace[: channel.limits["traceFrames"]]

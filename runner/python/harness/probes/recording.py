"""Posts the steps of runner/probes/probe.ts, until a limit is reached."""

import marshal
from dataclasses import dataclass
from time import monotonic
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType

from harness.introspection.originals import frame_code, frame_globals, frame_locals
from harness.introspection.origins import paths
from harness.probes.preview import preview_value
from harness.reporting.channel import Json, channel, clip, encode, post
from harness.reporting.console import console

type Lines = tuple[int, int]

# At the top level of a file, these are definitions rather than data.
DEFINITIONS = (ModuleType, FunctionType, BuiltinFunctionType, type)
# Past this, telling whether a value changed costs more than describing its start again.
FINGERPRINTED_ITEMS = 1_000


@dataclass
class Call:
    id: int
    # Its latest step.
    step: int = 0
    # The statement under way, which gets one step however many lines it has.
    statement: Lines | None = None


def post_report(report: Json) -> None:
    post({"type": "probe", "report": report})


def _is_data(name: object, value: object) -> bool:
    kind = type(value)
    if type(name) is not str or name.startswith("__") or issubclass(kind, DEFINITIONS):
        return False
    return vars(type)["__module__"].__get__(kind) not in ("typing", "functools")


def _variables(frame: FrameType) -> list[tuple[str, object, bool]]:
    code, outside = frame_code(frame), frame_globals(frame)
    shared = [(name, outside[name], True) for name in code.co_names if name in outside]
    own = [(name, value, name in code.co_freevars) for name, value in frame_locals(frame).items()]
    if frame_locals(frame) is outside:
        shared, own = [], [item for item in own if _is_data(*item[:2])]
    visible = {item[0]: item for item in shared if _is_data(*item[:2])} | {i[0]: i for i in own}
    shown = [item for name, item in visible.items() if name.isidentifier() and name != "__class__"]
    return shown[-channel.limits["traceVariables"] :]


def _fingerprint(value: object) -> bytes | None:
    """Written in C, so far quicker than a description. Only built-in data has one."""
    kind = type(value)
    sized = kind is str or kind is list or kind is dict or kind is tuple or kind is set
    if not (len(value) <= FINGERPRINTED_ITEMS if sized else kind is int):  # pyright: ignore[reportArgumentType]
        return None
    try:
        data = marshal.dumps(value, 2)  # pyright: ignore[reportArgumentType]
    except ValueError:
        return None
    return data if len(data) < channel.limits["textCharacters"] * 2 else None


class Recording:
    def __init__(self, step_limit: int) -> None:
        self.calls: dict[FrameType, Call] = {}
        self.cut: str | None = None
        self._step_limit = step_limit
        self._steps = self._characters = 0
        self._seconds = 0.0
        self._ids: dict[str, int] = {}
        self._by_fingerprint: dict[bytes | None, int] = {}

    def _id(self, value: object, fresh: list[Json]) -> int:
        fingerprint = _fingerprint(value)
        if fingerprint is None or fingerprint not in self._by_fingerprint:
            tree = preview_value(value)
            key = encode(tree)
            if key not in self._ids:
                self._ids[key] = len(self._ids)
                fresh.append(tree)
            self._by_fingerprint[fingerprint] = self._ids[key]
        return self._by_fingerprint[fingerprint]

    def _caller(self, frame: FrameType) -> Json:
        below = frame.f_back
        while below and below not in self.calls:
            below = below.f_back
        return {"caller": self.calls[below].step} if below else {}

    def add(self, frame: FrameType, kind: str, lines: Lines, *carried: object) -> Call:
        start, limits, code = monotonic(), channel.limits, frame_code(frame)
        call = self.calls.setdefault(frame, Call(self._steps))
        fresh: list[Json] = []
        step: Json = {"kind": kind, "frame": call.id, "file": paths[code.co_filename]}
        step |= {"lines": list(lines), **self._caller(frame)}
        step["variables"] = [
            {"name": clip(name), "value": self._id(value, fresh), "outer": outer}
            for name, value, outer in _variables(frame)
        ]
        if code.co_name != "<module>":
            name = code.co_qualname.rpartition("<locals>.")[2]
            step["name"] = "" if name.endswith(">") else clip(name)
        if carried:
            step["value"] = self._id(carried[0], fresh)
        report = {"of": "step", "step": step, "values": fresh}

        self._characters += len(encode(report))
        if self._characters > limits["traceCharacters"] or self._seconds > limits["traceSeconds"]:
            self.cut = "size"
        if self._steps >= self._step_limit:
            self.cut = "steps"
        console.flush()
        post_report({"of": "cut", "limit": self.cut} if self.cut else report)
        call.step = self._steps
        self._steps += 1
        self._seconds += monotonic() - start
        return call

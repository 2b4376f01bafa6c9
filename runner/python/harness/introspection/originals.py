"""CPython's own introspection, taken before any of it is guarded. Only the harness holds these."""

import builtins
import gc
import sys
from collections.abc import Callable, Mapping
from types import CodeType, FrameType, FunctionType
from typing import Any

type Namespace = dict[str, Any]

current_frame: Callable[..., FrameType] = vars(sys)["_getframe"]
frame_code: Callable[[FrameType], CodeType] = vars(FrameType)["f_code"].__get__
frame_globals: Callable[[FrameType], Namespace] = vars(FrameType)["f_globals"].__get__
frame_locals: Callable[[FrameType], Namespace] = vars(FrameType)["f_locals"].__get__
function_code: Callable[[FunctionType], CodeType] = vars(FunctionType)["__code__"].__get__
set_function_code: Callable[[FunctionType, CodeType], None] = vars(FunctionType)["__code__"].__set__
function_globals: Callable[[FunctionType], Namespace] = vars(FunctionType)["__globals__"].__get__
function_cells: Callable[[FunctionType], Any] = vars(FunctionType)["__closure__"].__get__
subclasses: Callable[[type], list[type]] = vars(type)["__subclasses__"]

# These three run nothing of a metaclass.
class_name: Callable[[type], str] = vars(type)["__name__"].__get__
class_bases: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__
class_members: Callable[[type], Mapping[str, Any]] = vars(type)["__dict__"].__get__

execute = builtins.exec
all_objects, referents = gc.get_objects, gc.get_referents
register_callback = sys.monitoring.register_callback
set_trace = sys.settrace

# The type of `f_locals`. Called on any frame, it gives that frame's variables.
LocalsProxy: type = (lambda: type(frame_locals(current_frame())))()


def class_namespace(kind: type) -> Namespace:
    """The dictionary behind the read-only `vars(kind)`."""
    return referents(class_members(kind))[0]

"""Reads an object's attributes without running any of its code."""

from types import GetSetDescriptorType, MemberDescriptorType
from typing import Any

from harness.introspection.originals import class_bases, class_members


def own_attributes(value: object) -> dict[str, Any]:
    """Read through the interpreter's own descriptors, past any `__getattribute__` or property."""
    found: dict[str, Any] = {}
    for base in class_bases(type(value))[:-1]:
        members = class_members(base)
        if type(members.get("__dict__")) is GetSetDescriptorType:
            found.update(members["__dict__"].__get__(value))
        for name, member in members.items() if "__slots__" in members else ():
            if type(member) is MemberDescriptorType:
                try:
                    found[name] = member.__get__(value)
                except AttributeError:
                    continue
    return found


def class_attribute(kind: type, name: str, default: object = None) -> Any:
    """As it stands in the class or one of its bases: a property is not called."""
    for base in class_bases(kind):
        if name in (members := class_members(base)):
            return members[name]
    return default

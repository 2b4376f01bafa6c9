import json
from collections.abc import Callable
from typing import Any, TypedDict


class Outil(TypedDict):
    name: str
    description: str
    schema: dict[str, Any]
    function: Callable[..., Any]


class ResultatOutil(TypedDict):
    content: str
    is_error: bool


def executer_outil(outils: list[Outil], nom: str, args: dict[str, Any]) -> ResultatOutil:
    raise NotImplementedError("À toi de jouer")

# rejected-by: Lister garde tout le reste et ne modifie pas les outils
from collections.abc import Callable
from typing import Any, TypedDict


class DescriptionOutil(TypedDict):
    name: str
    description: str
    schema: dict[str, Any]


class Outil(DescriptionOutil):
    function: Callable[..., Any]


def creer_outil(
    nom: str, description: str, parametres: dict[str, Any], fonction: Callable[..., Any]
) -> Outil:
    return {"name": nom, "description": description, "schema": parametres, "function": fonction}


def lister_outils(outils: list[Outil]) -> list[DescriptionOutil]:
    return [{"name": outil["name"]} for outil in outils]

# rejected-by: Un nom inconnu rappelle tous les outils disponibles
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
    outil = next((outil for outil in outils if outil["name"] == nom), None)
    if outil is None:
        return {"content": f"Outil inconnu : {nom}.", "is_error": True}
    try:
        valeur = outil["function"](**args)
        contenu = valeur if isinstance(valeur, str) else json.dumps(valeur, ensure_ascii=False)
    except Exception as erreur:
        return {"content": f"Échec de {nom} : {erreur}", "is_error": True}
    return {"content": contenu, "is_error": False}

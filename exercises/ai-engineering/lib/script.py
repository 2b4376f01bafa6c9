"""Un script dit ce que le modèle répond : une étape par appel."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, NotRequired, TypedDict

from lib.llm import (
    AppelOutil,
    ErreurAPI,
    Evenement,
    RaisonArret,
    Reponse,
    Requete,
    Usage,
    json_compact,
    tokens_message,
    tokens_requete,
)


class Demande(TypedDict):
    # Sans `id`, les appels sont numérotés : `appel_1`, `appel_2`…
    id: NotRequired[str]
    name: str
    arguments: NotRequired[dict[str, Any]]


class Replique(TypedDict, total=False):
    content: str
    tool_calls: list[Demande]
    stop_reason: RaisonArret
    usage: Usage
    # La durée de l’appel, en millisecondes.
    latency: float
    # Remplace `content` et fixe les morceaux du flux.
    chunks: list[str]
    # Le flux s’arrête sans son événement `end`.
    interrupted: bool
    # Levée à la place de la réponse ou, dans un flux, après les morceaux.
    error: ErreurAPI


EtapeFixe = str | ErreurAPI | Replique
Etape = EtapeFixe | Callable[[Requete], EtapeFixe]


def appel(nom: str, args: dict[str, Any] | None = None) -> Replique:
    """L’étape où le modèle demande un seul outil."""
    return {"tool_calls": [{"name": nom, "arguments": args or {}}]}


def texte_de(requete: Requete) -> str:
    """Le contenu de tous les messages d’une requête, pour y chercher un passage."""
    return "\n".join(message["content"] for message in requete["messages"])


def lire_etape(etape: Etape, requete: Requete) -> Replique:
    fixe = etape(requete) if callable(etape) else etape
    if isinstance(fixe, str):
        return {"content": fixe}
    return {"error": fixe} if isinstance(fixe, ErreurAPI) else fixe


def rediger(replique: Replique, requete: Requete, nouvel_id: Callable[[], str]) -> Reponse:
    contenu = "".join(replique.get("chunks", [replique.get("content", "")]))
    appels: list[AppelOutil] = [
        {
            "id": demande.get("id") or nouvel_id(),
            "name": demande["name"],
            "arguments": deepcopy(demande.get("arguments", {})),
        }
        for demande in replique.get("tool_calls", [])
    ]
    raison: RaisonArret = replique.get("stop_reason", "tool" if appels else "end")
    sortie = tokens_message({"role": "assistant", "content": contenu, "tool_calls": appels})
    limite = requete.get("max_tokens")
    if limite is not None and sortie > limite:
        contenu, appels, raison, sortie = contenu[: limite * 4], [], "length", limite
    usage: Usage = {"input_tokens": tokens_requete(requete), "output_tokens": sortie}
    usage = replique.get("usage", usage).copy()
    return {"content": contenu, "tool_calls": appels, "stop_reason": raison, "usage": usage}


def decouper(reponse: Reponse, morceaux: list[str] | None) -> Iterator[Evenement]:
    """Les événements d’un flux, sans le dernier. Par défaut, un morceau par token."""
    if morceaux is None or "".join(morceaux) != reponse["content"]:
        morceaux = _en_tokens(reponse["content"])
    for texte in morceaux:
        yield {"type": "text", "text": texte}
    for rang, demande in enumerate(reponse["tool_calls"]):
        identifiant, nom = demande["id"], demande["name"]
        yield {"type": "tool_call", "index": rang, "id": identifiant, "name": nom, "arguments": ""}
        for morceau in _en_tokens(json_compact(demande["arguments"])):
            yield {"type": "tool_call", "index": rang, "arguments": morceau}


def _en_tokens(texte: str) -> list[str]:
    return [texte[debut : debut + 4] for debut in range(0, len(texte), 4)]

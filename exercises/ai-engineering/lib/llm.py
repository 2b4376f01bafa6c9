"""Ce que ton code échange avec un modèle. Les clés sont en anglais, comme dans les API."""

import json
from collections.abc import Callable, Iterator
from typing import Any, Literal, NotRequired, Protocol, TypedDict


class AppelOutil(TypedDict):
    id: str
    name: str
    arguments: dict[str, Any]


class Message(TypedDict):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    # Rôle `assistant` : les outils que le modèle demande.
    tool_calls: NotRequired[list[AppelOutil]]
    # Rôle `tool` : l’`id` de l’appel auquel ce message répond, et si l’outil a échoué.
    tool_call_id: NotRequired[str]
    is_error: NotRequired[bool]


class DescriptionOutil(TypedDict):
    name: str
    description: str
    schema: dict[str, Any]


class OutilImpose(TypedDict):
    name: str


class Requete(TypedDict):
    messages: list[Message]
    tools: NotRequired[list[DescriptionOutil]]
    tool_choice: NotRequired[Literal["auto", "none", "required"] | OutilImpose]
    model: NotRequired[str]
    temperature: NotRequired[float]
    # Au-delà, la réponse est coupée et `stop_reason` vaut `length`.
    max_tokens: NotRequired[int]


# Le modèle a fini, demande un outil, a atteint sa limite de tokens ou refuse.
RaisonArret = Literal["end", "tool", "length", "refusal"]


class Usage(TypedDict):
    input_tokens: int
    output_tokens: int


class Reponse(TypedDict):
    content: str
    tool_calls: list[AppelOutil]
    stop_reason: RaisonArret
    usage: Usage


class LLM(Protocol):
    def completer(self, requete: Requete, /) -> Reponse: ...


class EvenementTexte(TypedDict):
    type: Literal["text"]
    text: str


class EvenementAppel(TypedDict):
    """Seul le premier morceau d’un appel porte `id` et `name`."""

    type: Literal["tool_call"]
    index: int
    id: NotRequired[str]
    name: NotRequired[str]
    arguments: str


class EvenementFin(TypedDict):
    type: Literal["end"]
    stop_reason: RaisonArret
    usage: Usage


Evenement = EvenementTexte | EvenementAppel | EvenementFin


class LLMEnFlux(Protocol):
    def diffuser(self, requete: Requete, /) -> Iterator[Evenement]: ...


class Vectoriseur(Protocol):
    def vectoriser(self, texte: str, /) -> list[float]:
        """L’embedding d’un texte."""
        ...


class Horloge(Protocol):
    """Les instants et les durées sont en millisecondes."""

    def maintenant(self) -> float: ...

    def attendre(self, duree: float, /) -> None: ...


# Un tirage entre 0 (inclus) et 1 (exclu).
Alea = Callable[[], float]


class ErreurAPI(Exception):
    """400 : requête invalide ; 429 : trop de requêtes ; 500 : panne ; 529 : surcharge."""

    def __init__(self, status: int, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        # Les en-têtes HTTP, aux noms en minuscules.
        self.headers = headers or {}


def json_compact(valeur: object) -> str:
    """Du JSON sans espaces superflus ni accents échappés."""
    return json.dumps(valeur, ensure_ascii=False, separators=(",", ":"))


def compter_tokens(texte: str) -> int:
    """Dans ce parcours, un token vaut quatre points de code, arrondi au-dessus."""
    return (len(texte) + 3) // 4


def tokens_message(message: Message) -> int:
    """Le texte d’un message, plus le nom et les arguments de chacun de ses appels."""
    appels = [a["name"] + json_compact(a["arguments"]) for a in message.get("tool_calls", [])]
    return compter_tokens(message["content"] + "".join(appels))


def tokens_requete(requete: Requete) -> int:
    """Ce qu’une requête coûte en entrée : ses messages et la description de ses outils."""
    return sum(map(tokens_message, requete["messages"])) + sum(
        compter_tokens(outil["name"] + outil["description"] + json_compact(outil["schema"]))
        for outil in requete.get("tools", [])
    )

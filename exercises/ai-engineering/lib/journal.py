"""Raconte la conversation, étape par étape, pour l’afficher avec le résultat d’un test."""

from typing import Literal, NoReturn

from lib.llm import Message, json_compact

Genre = Literal[
    "request", "system", "user", "assistant", "tool-call", "tool-result", "error", "wait"
]
Etapes = list[tuple[Genre, str]]


class Temoin:
    """Hors d’un test, rien n’est noté et un abandon est une simple erreur."""

    def noter(self, genre: Genre, texte: str) -> None:
        pass

    def abandonner(self, raison: str) -> NoReturn:
        raise RuntimeError(raison)


def _etapes(message: Message) -> Etapes:
    role, contenu = message["role"], message["content"]
    if role == "tool":
        issue = " (erreur)" if message.get("is_error") else ""
        return [("tool-result", f"{message.get('tool_call_id')}{issue} → {contenu}")]
    appels: Etapes = [
        ("tool-call", f"{appel['id']} · {appel['name']}({json_compact(appel['arguments'])})")
        for appel in message.get("tool_calls", [])
    ]
    return appels if appels and not contenu else [(role, contenu), *appels]


class Journal:
    def __init__(self, temoin: Temoin) -> None:
        self._temoin = temoin
        self._envoyes: list[Etapes] = []
        self._recu: Etapes = []

    def requete(self, messages: list[Message]) -> None:
        """Ne montre que les nouveaux messages, sauf si l’historique a été réécrit."""
        envoyes = [_etapes(message) for message in messages]
        prolonge = envoyes[: len(self._envoyes)] == self._envoyes
        nouveaux = envoyes[len(self._envoyes) :] if prolonge else envoyes
        if prolonge and nouveaux[:1] == [self._recu]:
            nouveaux = nouveaux[1:]
        for etapes in nouveaux:
            self._montrer(etapes)
        self._envoyes, self._recu = envoyes, []

    def reponse(self, message: Message) -> None:
        self._recu = _etapes(message)
        self._montrer(self._recu)

    def _montrer(self, etapes: Etapes) -> None:
        for genre, texte in etapes:
            self._temoin.noter(genre, texte)

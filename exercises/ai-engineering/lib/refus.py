"""Ce qu’une vraie API refuse avec une erreur 400."""

import re
from typing import Any

from lib.llm import Message, Requete, tokens_requete

CLES = ("messages", "tools", "tool_choice", "model", "temperature", "max_tokens")
ROLES = ("system", "user", "assistant", "tool")
NOM_OUTIL = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


def _champ(objet: Any, cle: str) -> Any:
    return objet.get(cle) if hasattr(objet, "get") else None


def defaut_de_forme(requete: Requete) -> str | None:
    """Ce qui rend la requête illisible, s’il y a lieu."""
    if not isinstance(_champ(requete, "messages"), list) or not requete["messages"]:
        return "La requête doit avoir une clé « messages », avec au moins un message."
    for cle in requete:
        if cle not in CLES:
            return f"La clé « {cle} » n’existe pas dans une requête."
    for rang, message in enumerate(requete["messages"], 1):
        if _champ(message, "role") not in ROLES:
            return f"Le « role » du message {rang} doit être parmi {', '.join(ROLES)}."
        if not isinstance(_champ(message, "content"), str):
            return f"Le « content » du message {rang} doit être un texte."
    for outil in requete.get("tools", []):
        if set(outil) != {"name", "description", "schema"}:
            return "Un outil se décrit par « name », « description » et « schema », rien d’autre."
    return None


def defaut_de_fond(requete: Requete, fenetre: float) -> str | None:
    """Ce qui rend inacceptable une requête bien formée, s’il y a lieu."""
    limite = requete.get("max_tokens")
    if limite is not None and (type(limite) is not int or limite < 1):
        return "« max_tokens » doit être un entier supérieur ou égal à 1."
    tokens = tokens_requete(requete) + (limite or 0)
    if tokens > fenetre:
        return f"La fenêtre de contexte est dépassée : {tokens} tokens pour {fenetre}."
    return _defaut_des_outils(requete) or _defaut_des_appels(requete["messages"])


def _defaut_des_outils(requete: Requete) -> str | None:
    noms = [outil["name"] for outil in requete.get("tools", [])]
    for nom in noms:
        if not NOM_OUTIL.fullmatch(nom):
            return f"« {nom} » n’est pas un nom d’outil valide."
    if len(set(noms)) < len(noms):
        return "Deux outils portent le même nom."
    choix = requete.get("tool_choice", "auto")
    if choix in ("auto", "none") or (choix == "required" and noms) or _champ(choix, "name") in noms:
        return None
    return "« tool_choice » ne correspond à aucun outil de « tools »."


def _defaut_des_appels(messages: list[Message]) -> str | None:
    attendus: list[str] = []
    for message in messages:
        if message["role"] == "tool":
            identifiant = message.get("tool_call_id", "")
            if identifiant not in attendus:
                return f"Le résultat « {identifiant} » ne répond à aucun appel du tour précédent."
            attendus.remove(identifiant)
        elif attendus:
            break
        elif message["role"] == "assistant":
            attendus = [appel["id"] for appel in message.get("tool_calls", [])]
    return f"L’appel « {attendus[0]} » est resté sans résultat." if attendus else None

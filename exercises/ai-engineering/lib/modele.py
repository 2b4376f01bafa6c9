"""Un modèle qui suit un script : ni clé, ni réseau, et toujours les mêmes réponses."""

import math
from collections.abc import Iterable, Iterator
from copy import deepcopy
from itertools import count
from typing import NoReturn

from lib.horloge import HorlogeVirtuelle
from lib.journal import Journal, Temoin
from lib.llm import ErreurAPI, Evenement, Reponse, Requete
from lib.refus import defaut_de_fond, defaut_de_forme
from lib.script import Etape, Replique, decouper, lire_etape, rediger

# Une requête refusée ne consomme pas d’étape : il faut une autre borne.
MAX_REFUS = 20


class ModeleScripte:
    """`nom` distingue deux modèles à l’affichage. `fenetre` borne l’entrée plus `max_tokens`."""

    def __init__(
        self,
        script: Iterable[Etape] = (),
        *,
        nom: str = "",
        fenetre: float = math.inf,
        embeddings: dict[str, list[float]] | None = None,
        horloge: HorlogeVirtuelle | None = None,
        temoin: Temoin | None = None,
    ) -> None:
        # Une copie de chaque requête reçue, même refusée.
        self.requetes: list[Requete] = []
        self.textes_vectorises: list[str] = []
        self._script = list(script)
        self._nom = nom
        self._fenetre = fenetre
        self._embeddings = embeddings or {}
        self._horloge = horloge or HorlogeVirtuelle()
        self._temoin = temoin or Temoin()
        self._journal = Journal(self._temoin)
        self._refus = count(1)
        self._appels = count(1)

    def completer(self, requete: Requete) -> Reponse:
        replique, reponse = self._jouer(requete)
        if "error" in replique:
            self._lever(replique["error"])
        self._montrer(reponse)
        return reponse

    def diffuser(self, requete: Requete) -> Iterator[Evenement]:
        replique, reponse = self._jouer(requete)
        if reponse["content"] or reponse["tool_calls"]:
            self._montrer(reponse)
        yield from decouper(reponse, replique.get("chunks"))
        if "error" in replique:
            self._lever(replique["error"])
        if replique.get("interrupted"):
            self._temoin.noter("error", "Le flux s’interrompt avant la fin.")
        else:
            yield {"type": "end", "stop_reason": reponse["stop_reason"], "usage": reponse["usage"]}

    def vectoriser(self, texte: str) -> list[float]:
        self.textes_vectorises.append(texte)
        self._temoin.noter("request", f"Embedding · {texte}")
        if texte not in self._embeddings:
            self._temoin.abandonner(f"Le script ne prévoit pas d’embedding pour « {texte} ».")
        return list(self._embeddings[texte])

    def _jouer(self, recue: Requete) -> tuple[Replique, Reponse]:
        requete = deepcopy(recue)
        self.requetes.append(requete)
        numero = len(self.requetes)
        taille = len(requete["messages"] or []) if "messages" in requete else 0
        titre = [self._nom, f"Appel {numero}", f"{taille} message{'s' if taille > 1 else ''}"]
        self._temoin.noter("request", " · ".join(filter(None, titre)))

        illisible = defaut_de_forme(requete)
        if not illisible:
            self._journal.requete(requete["messages"])
        if defaut := illisible or defaut_de_fond(requete, self._fenetre):
            if next(self._refus) <= MAX_REFUS:
                self._lever(ErreurAPI(400, defaut))
            self._temoin.abandonner(f"Ton code s’obstine après {MAX_REFUS} refus. {defaut}")

        if not self._script:
            self._temoin.abandonner(
                f"Le script est épuisé : l’appel {numero} au modèle est de trop."
            )
        replique = lire_etape(self._script.pop(0), requete)
        if latence := replique.get("latency"):
            self._temoin.noter("wait", f"Le modèle met {latence} ms à répondre")
            self._horloge.avancer(latence)
        return replique, rediger(replique, requete, lambda: f"appel_{next(self._appels)}")

    def _montrer(self, reponse: Reponse) -> None:
        self._journal.reponse(
            {
                "role": "assistant",
                "content": reponse["content"],
                "tool_calls": reponse["tool_calls"],
            }
        )
        if (raison := reponse["stop_reason"]) in ("length", "refusal"):
            self._temoin.noter("error", f"Réponse arrêtée (stop_reason : {raison})")

    def _lever(self, erreur: ErreurAPI) -> NoReturn:
        entetes = [f"{nom}: {valeur}" for nom, valeur in erreur.headers.items()]
        self._temoin.noter("error", " · ".join([str(erreur.status), str(erreur), *entetes]))
        raise erreur

"""Le banc d’essai : il donne à chaque test son modèle scripté et son horloge."""

import sys
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any, NoReturn

import pytest

from lib.horloge import HorlogeVirtuelle
from lib.journal import Genre, Temoin
from lib.modele import ModeleScripte
from lib.script import Etape


class Banc(Temoin):
    def __init__(self, consigner: Callable[[str, object], None]) -> None:
        self.horloge = HorlogeVirtuelle(self)
        self.abandon: str | None = None
        self._consigner = consigner

    def modele(self, script: Iterable[Etape] = (), **reglages: Any) -> ModeleScripte:
        """Un modèle qui joue ce script, et dont la conversation s’affiche avec le résultat."""
        return ModeleScripte(script, horloge=self.horloge, temoin=self, **reglages)

    def noter(self, genre: Genre, texte: str) -> None:
        self._consigner(genre, texte)

    def abandonner(self, raison: str) -> NoReturn:
        """Fait échouer le test, même si le code testé attrape l’erreur."""
        if self.abandon is None:
            self.abandon = raison
            self.noter("error", raison)
        else:
            _interrompre(self.abandon)
        pytest.fail(self.abandon)


def _interrompre(raison: str) -> None:
    """Un `except:` nu attrape même `pytest.fail` : on échoue à nouveau depuis ce `except`."""

    def echouer(_cadre: FrameType, evenement: str, _valeur: object) -> Any:
        if evenement == "line":
            pytest.fail(raison)
        return echouer

    cadre = sys._getframe().f_back  # pyright: ignore[reportPrivateUsage]
    while cadre:
        if cadre.f_globals.get("__name__") == "solution":
            cadre.f_trace = echouer
        cadre = cadre.f_back
    sys.settrace(lambda _cadre, _evenement, _valeur: None)


@pytest.fixture
def banc(record_property: Callable[[str, object], None]) -> Iterator[Banc]:
    traceur = sys.gettrace()
    essai = Banc(record_property)
    yield essai
    if essai.abandon is not None:
        sys.settrace(traceur)
        pytest.fail(essai.abandon)

import pytest

from lib.llm import Message
from solution import tronquer_historique


def partie() -> list[Message]:
    return [
        {"role": "system", "content": "Tu mènes le jeu."},
        {"role": "user", "content": "J’entre."},
        {"role": "assistant", "content": "Un dragon dort."},
        {"role": "user", "content": "Je fuis."},
        {"role": "assistant", "content": "Il vole."},
        {"role": "user", "content": "Je crie."},
    ]


def message(role, tokens: int) -> Message:
    return {"role": role, "content": "bla " * tokens}


def test_limite():
    """Le budget peut être atteint, jamais dépassé

    Un total égal au budget convient. Un token de plus, et il faut couper.
    """
    assert tronquer_historique(partie(), 16) == partie()
    assert tronquer_historique(partie(), 15) == [partie()[0], *partie()[3:]]
    assert tronquer_historique(partie(), 6) == [partie()[0], partie()[5]]


def test_question_indispensable():
    """La consigne ne part jamais sans la question

    Il ne suffit pas que chacune tienne dans le budget : elles doivent y tenir ensemble.
    """
    with pytest.raises(ValueError):
        tronquer_historique(partie(), 5)


def test_sans_consigne():
    """Sans consigne, le premier message peut partir

    Regarde le rôle du premier message avant de le protéger.
    """
    assert tronquer_historique(partie()[1:], 8) == partie()[3:]
    assert tronquer_historique([message("user", 3)], 3) == [message("user", 3)]


def test_sans_trou():
    """Un long message ne laisse pas de trou

    Quand un message ne tient pas, tous ceux qui le précèdent partent avec lui, même courts.
    """
    messages = [message("user", 1), message("assistant", 50), message("user", 2)]
    assert tronquer_historique(messages, 10) == [message("user", 2)]


def test_sans_alternance():
    """Les rôles n’alternent pas toujours

    Deux messages de suite peuvent avoir le même rôle : ne les retire pas par paires.
    """
    messages = [
        message("user", 9),
        message("assistant", 1),
        message("assistant", 2),
        message("user", 3),
        message("user", 4),
    ]
    assert tronquer_historique(messages, 12) == messages[3:]
    assert tronquer_historique(messages, 6) == messages[4:]


def test_accueil():
    """Un message d’accueil part même si tout tient

    Après la consigne vient toujours un message `user`, quel que soit le budget.
    """
    messages = [message("system", 2), message("assistant", 1), message("user", 3)]
    assert tronquer_historique(messages, 100) == [message("system", 2), message("user", 3)]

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


def test_tout_tient():
    """Une conversation qui tient est gardée entière"""
    assert tronquer_historique(partie(), 100) == partie()


def test_consigne():
    """Les anciens échanges partent, la consigne reste"""
    assert tronquer_historique(partie(), 11) == [partie()[0], *partie()[3:]]


def test_reprise():
    """La conversation reprend sur une question"""
    assert tronquer_historique(partie(), 9) == [partie()[0], partie()[5]]


def test_trop_petit():
    """Un budget trop petit est une erreur"""
    with pytest.raises(ValueError):
        tronquer_historique(partie(), 1)


def test_intacte():
    """La liste reçue reste intacte"""
    messages = partie()
    tronquer_historique(messages, 9)
    assert messages == partie()

from lib.llm import Message
from solution import construire_messages


def echange() -> list[Message]:
    return [
        {"role": "user", "content": "Ouvrez-vous le samedi ?"},
        {"role": "assistant", "content": "Oui, de 10 h à 18 h."},
    ]


def test_premier_tour():
    """Au premier tour, la consigne précède la question"""
    assert construire_messages("Tu renseignes les lecteurs.", [], "Bonjour") == [
        {"role": "system", "content": "Tu renseignes les lecteurs."},
        {"role": "user", "content": "Bonjour"},
    ]


def test_historique():
    """L’historique se place entre la consigne et la question"""
    assert construire_messages("Sois bref.", echange(), "Et le dimanche ?") == [
        {"role": "system", "content": "Sois bref."},
        *echange(),
        {"role": "user", "content": "Et le dimanche ?"},
    ]


def test_sans_consigne():
    """Une consigne vide ne donne pas de message"""
    assert construire_messages("", [], "Bonjour") == [{"role": "user", "content": "Bonjour"}]


def test_textes():
    """Les textes sont recopiés sans retouche"""
    assert construire_messages("Sois bref.\n", [], "  Un TITRE de Zola ") == [
        {"role": "system", "content": "Sois bref.\n"},
        {"role": "user", "content": "  Un TITRE de Zola "},
    ]

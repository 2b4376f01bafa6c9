from lib.llm import Message
from solution import construire_messages


def echange() -> list[Message]:
    return [
        {"role": "user", "content": "Ouvrez-vous le samedi ?"},
        {"role": "assistant", "content": "Oui, de 10 h à 18 h."},
    ]


def test_deuxieme_tour():
    """La consigne ne se répète pas au deuxième tour

    Le même historique sert à deux appels de suite. Que contient-il après le premier ?
    """
    historique = echange()
    construire_messages("Sois bref.", historique, "Et le dimanche ?")
    messages = construire_messages("Sois bref.", historique, "Et le lundi ?")
    assert [m["role"] for m in messages] == ["system", "user", "assistant", "user"]
    assert historique == echange()


def test_intact_sans_consigne():
    """Sans consigne aussi, l’historique reste intact

    Même quand il n’y a que la question à ajouter, elle va dans une nouvelle liste.
    """
    historique = echange()
    assert construire_messages("", historique, "Merci") == [
        *echange(),
        {"role": "user", "content": "Merci"},
    ]
    assert historique == echange()


def test_repetition():
    """Une question déjà posée est envoyée de nouveau

    Un lecteur a le droit de se répéter : garde tous les messages, même identiques.
    """
    messages = construire_messages(
        "Sois bref.", [*echange(), *echange()], "Ouvrez-vous le samedi ?"
    )
    assert messages[1:] == [*echange(), *echange(), echange()[0]]

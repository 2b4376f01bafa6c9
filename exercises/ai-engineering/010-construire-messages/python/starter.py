from lib.llm import Message


def construire_messages(systeme: str, historique: list[Message], question: str) -> list[Message]:
    raise NotImplementedError("À toi de jouer")

# rejected-by: La consigne ne se répète pas au deuxième tour
from lib.llm import Message


def construire_messages(systeme: str, historique: list[Message], question: str) -> list[Message]:
    consigne: list[Message] = [{"role": "system", "content": systeme}] if systeme else []
    historique[:0] = consigne
    historique.append({"role": "user", "content": question})
    return historique

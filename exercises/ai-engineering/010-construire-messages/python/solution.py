from lib.llm import Message


def construire_messages(systeme: str, historique: list[Message], question: str) -> list[Message]:
    consigne: list[Message] = [{"role": "system", "content": systeme}] if systeme else []
    return [*consigne, *historique, {"role": "user", "content": question}]

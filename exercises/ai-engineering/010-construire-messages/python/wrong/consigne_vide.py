# rejected-by: Une consigne vide ne donne pas de message
from lib.llm import Message


def construire_messages(systeme: str, historique: list[Message], question: str) -> list[Message]:
    consigne: list[Message] = [{"role": "system", "content": systeme}]
    return [*consigne, *historique, {"role": "user", "content": question}]

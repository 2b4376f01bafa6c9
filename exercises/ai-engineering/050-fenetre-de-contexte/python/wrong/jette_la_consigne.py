# rejected-by: Les anciens échanges partent, la consigne reste
from lib.llm import Message, compter_tokens


def tronquer_historique(messages: list[Message], budget: int) -> list[Message]:
    total = sum(compter_tokens(message["content"]) for message in messages)
    for debut, message in enumerate(messages):
        if message["role"] != "assistant" and total <= budget:
            return messages[debut:]
        total -= compter_tokens(message["content"])
    raise ValueError("La consigne et la dernière question dépassent le budget.")

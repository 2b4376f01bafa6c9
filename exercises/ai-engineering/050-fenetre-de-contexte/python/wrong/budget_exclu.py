# rejected-by: Le budget peut être atteint, jamais dépassé
from lib.llm import Message, compter_tokens


def tronquer_historique(messages: list[Message], budget: int) -> list[Message]:
    consigne = [message for message in messages if message["role"] == "system"]
    echanges = messages[len(consigne) :]

    total = sum(compter_tokens(message["content"]) for message in messages)
    for debut, message in enumerate(echanges):
        if message["role"] == "user" and total < budget:
            return consigne + echanges[debut:]
        total -= compter_tokens(message["content"])
    raise ValueError("La consigne et la dernière question dépassent le budget.")

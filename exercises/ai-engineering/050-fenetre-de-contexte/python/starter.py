from lib.llm import Message, compter_tokens


def tronquer_historique(messages: list[Message], budget: int) -> list[Message]:
    raise NotImplementedError("À toi de jouer")

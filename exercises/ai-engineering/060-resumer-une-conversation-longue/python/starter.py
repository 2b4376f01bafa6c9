from lib.llm import LLM, Message

PREFIXE = "[Résumé] "


def resumer_conversation(llm: LLM, messages: list[Message], garder: int) -> list[Message]:
    raise NotImplementedError("À toi de jouer")

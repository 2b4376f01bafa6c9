from lib.llm import LLM, Message

PREFIXE = "[Résumé] "


def resumer_conversation(llm: LLM, messages: list[Message], garder: int) -> list[Message]:
    systeme = [m for m in messages if m["role"] == "system"]
    consigne = [m for m in messages[:1] if m in systeme and not m["content"].startswith(PREFIXE)]
    resumes = systeme[len(consigne) :]
    echanges = messages[len(systeme) :]

    coupe = len(echanges) - garder
    if coupe <= 0:
        return list(messages)

    # L’ancien résumé est la seule trace du début de la conversation.
    anciens = [*resumes, *echanges[:coupe]]
    texte = "\n".join(f"{m['role']} : {m['content']}" for m in anciens)
    demande = f"Résume ces échanges sans perdre un fait.\n\n{texte}"
    reponse = llm.completer({"messages": [{"role": "user", "content": demande}]})
    resume: Message = {"role": "system", "content": PREFIXE + reponse["content"]}
    return [*consigne, resume, *echanges[coupe:]]

def maximum(releves: list[float]) -> float | None:
    # À toi de jouer.
    return None

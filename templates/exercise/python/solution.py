def maximum(releves: list[float]) -> float | None:
    return max(releves, default=None)

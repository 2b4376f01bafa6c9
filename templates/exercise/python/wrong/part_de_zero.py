# rejected-by: Un jour de gel
def maximum(releves: list[float]) -> float | None:
    return max([0, *releves]) if releves else None

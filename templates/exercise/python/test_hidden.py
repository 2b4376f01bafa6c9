from solution import maximum


def test_gel():
    """Un jour de gel

    Zéro n’est pas toujours un bon point de départ.
    """
    assert maximum([-7, -2, -5]) == -2

from solution import maximum


def test_plus_haut():
    """Trouve le relevé le plus haut"""
    assert maximum([12, 19, 15]) == 19


def test_aucun_releve():
    """Aucun relevé"""
    assert maximum([]) is None

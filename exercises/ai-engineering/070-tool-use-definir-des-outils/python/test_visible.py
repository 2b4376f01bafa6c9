from solution import creer_outil, lister_outils


def test_outil_complet():
    """Créer un outil complet"""
    outil = creer_outil(
        "addition",
        "Additionne deux nombres",
        {"a": {"type": "int"}, "b": {"type": "int"}},
        lambda a, b: a + b,
    )
    assert outil["name"] == "addition"
    assert outil["description"] == "Additionne deux nombres"
    assert outil["function"](3, 4) == 7


def test_schema():
    """Schéma correct"""
    outil = creer_outil("test", "Test", {"x": {"type": "string"}}, lambda x: x)
    assert outil["schema"] == {"x": {"type": "string"}}


def test_lister():
    """Lister les schémas sans fonctions"""
    a = creer_outil("a", "Desc A", {}, lambda: 1)
    b = creer_outil("b", "Desc B", {"p": {"type": "int"}}, lambda p: p)
    liste = lister_outils([a, b])
    assert len(liste) == 2
    assert "function" not in liste[0]
    assert liste[1]["name"] == "b"


def test_liste_vide():
    """Liste vide"""
    assert lister_outils([]) == []

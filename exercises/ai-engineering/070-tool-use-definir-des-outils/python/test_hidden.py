from solution import creer_outil, lister_outils


def test_outils_intacts():
    """Lister garde tout le reste et ne modifie pas les outils

    Chaque entrée a exactement trois clés, avec leurs valeurs, et les outils reçus gardent leur
    fonction. Construis de nouveaux dictionnaires.
    """
    outils = [
        creer_outil(
            "saluer", "Dit bonjour", {"nom": {"type": "string"}}, lambda nom: f"Bonjour {nom}"
        ),
        creer_outil("heure", "Donne l’heure", {}, lambda: "midi"),
    ]
    assert lister_outils(outils) == [
        {"name": "saluer", "description": "Dit bonjour", "schema": {"nom": {"type": "string"}}},
        {"name": "heure", "description": "Donne l’heure", "schema": {}},
    ]
    assert outils[0]["function"]("Inès") == "Bonjour Inès"
    assert outils[1]["function"]() == "midi"

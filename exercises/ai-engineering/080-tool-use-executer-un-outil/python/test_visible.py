import json

from solution import executer_outil


def outil(nom, fonction):
    return {"name": nom, "description": f"L’outil {nom}", "schema": {}, "function": fonction}


def payer():
    raise ValueError("carte refusée")


OUTILS = [
    outil("meteo", lambda ville: f"Il fait beau à {ville}"),
    outil("stock", lambda article: {"article": article, "quantite": 3}),
    outil("payer", payer),
]


def test_texte():
    """Un texte est rendu tel quel"""
    resultat = executer_outil(OUTILS, "meteo", {"ville": "Lyon"})
    assert resultat == {"content": "Il fait beau à Lyon", "is_error": False}


def test_json():
    """Une autre valeur est rendue en JSON"""
    resultat = executer_outil(OUTILS, "stock", {"article": "rabot"})
    assert resultat["is_error"] is False
    assert json.loads(resultat["content"]) == {"article": "rabot", "quantite": 3}


def test_nom_invente():
    """Un nom inventé donne un résultat en erreur"""
    resultat = executer_outil(OUTILS, "horoscope", {})
    assert resultat["is_error"] is True
    assert "horoscope" in resultat["content"]


def test_echec():
    """Un outil qui échoue donne un résultat en erreur"""
    resultat = executer_outil(OUTILS, "payer", {})
    assert resultat["is_error"] is True
    assert "carte refusée" in resultat["content"]

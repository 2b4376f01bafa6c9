from solution import executer_outil


def outil(nom, fonction):
    return {"name": nom, "description": "", "schema": {}, "function": fonction}


def test_outils_disponibles():
    """Un nom inconnu rappelle tous les outils disponibles

    Pour se corriger, le modèle doit lire le nom qu’il a demandé et celui de chaque outil. Un nom
    approchant reste un nom inconnu.
    """
    outils = [outil("lire_agenda", lambda: "ok"), outil("traduire", lambda: "ok")]
    for nom in ("lire", "Traduire"):
        resultat = executer_outil(outils, nom, {})
        assert resultat["is_error"] is True
        for cite in (nom, "lire_agenda", "traduire"):
            assert cite in resultat["content"]
    assert executer_outil([], "lire", {})["is_error"] is True


def test_valeurs_fausses():
    """Une valeur vide ou fausse reste un succès

    Zéro, `False`, `None` et le texte vide sont de vraies réponses. Et `str` n’écrit pas du JSON.
    """
    outils = [outil("echo", lambda valeur: valeur)]
    for valeur, contenu in [(0, "0"), (False, "false"), ("", ""), (None, "null")]:
        resultat = executer_outil(outils, "echo", {"valeur": valeur})
        assert resultat == {"content": contenu, "is_error": False}


def test_un_seul_appel():
    """Seul l’outil demandé est appelé, une seule fois

    Un outil peut envoyer un courriel ou débiter un compte. Appelle-le une fois, et garde sa
    valeur dans une variable.
    """
    appels = []
    outils = [
        outil("annuler", lambda: appels.append("annuler")),
        outil("envoyer", lambda: appels.append("envoyer")),
    ]
    executer_outil(outils, "envoyer", {})
    assert appels == ["envoyer"]


def test_toute_erreur():
    """Toute erreur est rapportée avec son message

    Un outil peut lever n’importe quelle exception, même une `KeyError` : ne la prends pas pour un
    nom d’outil inconnu.
    """
    outils = [outil("prix", lambda article: {}[article])]
    resultat = executer_outil(outils, "prix", {"article": "varlope"})
    assert resultat["is_error"] is True
    assert "varlope" in resultat["content"]


def test_arguments_nommes():
    """Les arguments sont passés par leur nom

    Le modèle donne ses arguments dans l’ordre qu’il veut, et il lui arrive d’en inventer.
    """
    outils = [outil("soustraire", lambda a, b: a - b)]
    assert executer_outil(outils, "soustraire", {"b": 2, "a": 9})["content"] == "7"
    assert executer_outil(outils, "soustraire", {"a": 9, "c": 2})["is_error"] is True


def test_json_impossible():
    """Une valeur impossible à écrire en JSON donne une erreur

    La conversion en JSON peut échouer, elle aussi. Est-elle dans ton `try` ?
    """
    boucle = []
    boucle.append(boucle)
    resultat = executer_outil([outil("lire", lambda: boucle)], "lire", {})
    assert resultat["is_error"] is True
    assert resultat["content"].strip()

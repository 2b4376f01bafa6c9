import { expect, test } from 'vitest'
import { executerOutil } from './solution'

function outil(name: string, fonction: (args: any) => unknown) {
  return { name, description: '', schema: {}, function: fonction }
}

// hint: Pour se corriger, le modèle doit lire le nom qu’il a demandé et celui de chaque outil. Un nom approchant reste un nom inconnu.
test('Un nom inconnu rappelle tous les outils disponibles', () => {
  const outils = [outil('lire_agenda', () => 'ok'), outil('traduire', () => 'ok')]
  for (const nom of ['lire', 'Traduire', 'constructor']) {
    const resultat = executerOutil(outils, nom, {})
    expect(resultat.is_error).toBe(true)
    for (const cite of [nom, 'lire_agenda', 'traduire'])
      expect(resultat.content).toContain(cite)
  }
  expect(executerOutil([], 'lire', {}).is_error).toBe(true)
})

// hint: Zéro, `false` et le texte vide sont de vraies réponses. Quant à `JSON.stringify(undefined)`, il ne renvoie pas un texte.
test('Une valeur vide ou fausse reste un succès', () => {
  const outils = [outil('echo', ({ valeur }) => valeur)]
  const cas = [
    [0, '0'],
    [false, 'false'],
    ['', ''],
    [null, 'null'],
    [undefined, 'null'],
  ]
  for (const [valeur, content] of cas)
    expect(executerOutil(outils, 'echo', { valeur })).toEqual({
      content,
      is_error: false,
    })
})

// hint: Un outil peut envoyer un courriel ou débiter un compte. Appelle-le une fois, et garde sa valeur dans une variable.
test('Seul l’outil demandé est appelé, une seule fois', () => {
  const appels: string[] = []
  const outils = ['annuler', 'envoyer'].map((nom) => outil(nom, () => appels.push(nom)))
  executerOutil(outils, 'envoyer', {})
  expect(appels).toEqual(['envoyer'])
})

// hint: Ce que reçoit `catch` n’est pas toujours une `Error`, et n’a donc pas toujours de `message`.
test('Toute erreur est rapportée avec son message', () => {
  for (const erreur of [new RangeError('quota atteint'), 'quota atteint']) {
    const lever = () => {
      throw erreur
    }
    const resultat = executerOutil([outil('envoyer', lever)], 'envoyer', {})
    expect(resultat.is_error).toBe(true)
    expect(resultat.content).toContain('quota atteint')
  }
})

// hint: La conversion en JSON peut échouer, elle aussi. Est-elle dans ton `try` ?
test('Une valeur impossible à écrire en JSON donne une erreur', () => {
  const boucle: unknown[] = []
  boucle.push(boucle)
  const resultat = executerOutil([outil('lire', () => boucle)], 'lire', {})
  expect(resultat.is_error).toBe(true)
  expect(resultat.content).toMatch(/\S/)
})

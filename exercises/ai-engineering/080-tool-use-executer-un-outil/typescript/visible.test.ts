import { expect, test } from 'vitest'
import { executerOutil } from './solution'

function outil(name: string, fonction: (args: any) => unknown) {
  return { name, description: `L’outil ${name}`, schema: {}, function: fonction }
}

const outils = [
  outil('meteo', ({ ville }) => `Il fait beau à ${ville}`),
  outil('stock', ({ article }) => ({ article, quantite: 3 })),
  outil('payer', () => {
    throw new Error('carte refusée')
  }),
]

test('Un texte est rendu tel quel', () => {
  expect(executerOutil(outils, 'meteo', { ville: 'Lyon' })).toEqual({
    content: 'Il fait beau à Lyon',
    is_error: false,
  })
})

test('Une autre valeur est rendue en JSON', () => {
  const resultat = executerOutil(outils, 'stock', { article: 'rabot' })
  expect(resultat.is_error).toBe(false)
  expect(JSON.parse(resultat.content)).toEqual({ article: 'rabot', quantite: 3 })
})

test('Un nom inventé donne un résultat en erreur', () => {
  const resultat = executerOutil(outils, 'horoscope', {})
  expect(resultat.is_error).toBe(true)
  expect(resultat.content).toContain('horoscope')
})

test('Un outil qui échoue donne un résultat en erreur', () => {
  const resultat = executerOutil(outils, 'payer', {})
  expect(resultat.is_error).toBe(true)
  expect(resultat.content).toContain('carte refusée')
})

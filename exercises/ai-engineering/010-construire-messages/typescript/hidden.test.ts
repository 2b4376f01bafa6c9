import { expect, test } from 'vitest'
import type { Message } from '../../lib/llm'
import { construireMessages } from './solution'

function echange(): Message[] {
  return [
    { role: 'user', content: 'Ouvrez-vous le samedi ?' },
    { role: 'assistant', content: 'Oui, de 10 h à 18 h.' },
  ]
}

// hint: Le même historique sert à deux appels de suite. Que contient-il après le premier ?
test('La consigne ne se répète pas au deuxième tour', () => {
  const historique = echange()
  construireMessages('Sois bref.', historique, 'Et le dimanche ?')
  const messages = construireMessages('Sois bref.', historique, 'Et le lundi ?')
  expect(messages.map((m) => m.role)).toEqual(['system', 'user', 'assistant', 'user'])
  expect(historique).toEqual(echange())
})

// hint: Même quand il n’y a que la question à ajouter, elle va dans une nouvelle liste.
test('Sans consigne aussi, l’historique reste intact', () => {
  const historique = echange()
  expect(construireMessages('', historique, 'Merci')).toEqual([
    ...echange(),
    { role: 'user', content: 'Merci' },
  ])
  expect(historique).toEqual(echange())
})

// hint: Un lecteur a le droit de se répéter : garde tous les messages, même identiques.
test('Une question déjà posée est envoyée de nouveau', () => {
  const messages = construireMessages(
    'Sois bref.',
    [...echange(), ...echange()],
    'Ouvrez-vous le samedi ?',
  )
  expect(messages.slice(1)).toEqual([...echange(), ...echange(), echange()[0]])
})

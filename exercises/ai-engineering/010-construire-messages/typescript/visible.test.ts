import { expect, test } from 'vitest'
import type { Message } from '../../lib/llm'
import { construireMessages } from './solution'

function echange(): Message[] {
  return [
    { role: 'user', content: 'Ouvrez-vous le samedi ?' },
    { role: 'assistant', content: 'Oui, de 10 h à 18 h.' },
  ]
}

test('Au premier tour, la consigne précède la question', () => {
  expect(construireMessages('Tu renseignes les lecteurs.', [], 'Bonjour')).toEqual([
    { role: 'system', content: 'Tu renseignes les lecteurs.' },
    { role: 'user', content: 'Bonjour' },
  ])
})

test('L’historique se place entre la consigne et la question', () => {
  expect(construireMessages('Sois bref.', echange(), 'Et le dimanche ?')).toEqual([
    { role: 'system', content: 'Sois bref.' },
    ...echange(),
    { role: 'user', content: 'Et le dimanche ?' },
  ])
})

test('Une consigne vide ne donne pas de message', () => {
  expect(construireMessages('', [], 'Bonjour')).toEqual([
    { role: 'user', content: 'Bonjour' },
  ])
})

test('Les textes sont recopiés sans retouche', () => {
  expect(construireMessages('Sois bref.\n', [], '  Un TITRE de Zola ')).toEqual([
    { role: 'system', content: 'Sois bref.\n' },
    { role: 'user', content: '  Un TITRE de Zola ' },
  ])
})

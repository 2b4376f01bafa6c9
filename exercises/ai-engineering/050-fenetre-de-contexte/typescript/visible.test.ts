import { expect, test } from 'vitest'
import type { Message } from '../../lib/llm'
import { tronquerHistorique } from './solution'

function partie(): Message[] {
  return [
    { role: 'system', content: 'Tu mènes le jeu.' },
    { role: 'user', content: 'J’entre.' },
    { role: 'assistant', content: 'Un dragon dort.' },
    { role: 'user', content: 'Je fuis.' },
    { role: 'assistant', content: 'Il vole.' },
    { role: 'user', content: 'Je crie.' },
  ]
}

test('Une conversation qui tient est gardée entière', () => {
  expect(tronquerHistorique(partie(), 100)).toEqual(partie())
})

test('Les anciens échanges partent, la consigne reste', () => {
  expect(tronquerHistorique(partie(), 11)).toEqual([partie()[0], ...partie().slice(3)])
})

test('La conversation reprend sur une question', () => {
  expect(tronquerHistorique(partie(), 9)).toEqual([partie()[0], partie()[5]])
})

test('Un budget trop petit est une erreur', () => {
  expect(() => tronquerHistorique(partie(), 1)).toThrow(RangeError)
})

test('La liste reçue reste intacte', () => {
  const messages = partie()
  tronquerHistorique(messages, 9)
  expect(messages).toEqual(partie())
})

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

function message(role: Message['role'], tokens: number): Message {
  return { role, content: 'bla '.repeat(tokens) }
}

// hint: Un total égal au budget convient. Un token de plus, et il faut couper.
test('Le budget peut être atteint, jamais dépassé', () => {
  expect(tronquerHistorique(partie(), 16)).toEqual(partie())
  expect(tronquerHistorique(partie(), 15)).toEqual([partie()[0], ...partie().slice(3)])
  expect(tronquerHistorique(partie(), 6)).toEqual([partie()[0], partie()[5]])
})

// hint: Il ne suffit pas que chacune tienne dans le budget : elles doivent y tenir ensemble.
test('La consigne ne part jamais sans la question', () => {
  expect(() => tronquerHistorique(partie(), 5)).toThrow(RangeError)
})

// hint: Regarde le rôle du premier message avant de le protéger.
test('Sans consigne, le premier message peut partir', () => {
  expect(tronquerHistorique(partie().slice(1), 8)).toEqual(partie().slice(3))
  expect(tronquerHistorique([message('user', 3)], 3)).toEqual([message('user', 3)])
})

// hint: Quand un message ne tient pas, tous ceux qui le précèdent partent avec lui, même courts.
test('Un long message ne laisse pas de trou', () => {
  const messages = [message('user', 1), message('assistant', 50), message('user', 2)]
  expect(tronquerHistorique(messages, 10)).toEqual([message('user', 2)])
})

// hint: Deux messages de suite peuvent avoir le même rôle : ne les retire pas par paires.
test('Les rôles n’alternent pas toujours', () => {
  const messages = [
    message('user', 9),
    message('assistant', 1),
    message('assistant', 2),
    message('user', 3),
    message('user', 4),
  ]
  expect(tronquerHistorique(messages, 12)).toEqual(messages.slice(3))
  expect(tronquerHistorique(messages, 6)).toEqual(messages.slice(4))
})

// hint: Après la consigne vient toujours un message `user`, quel que soit le budget.
test('Un message d’accueil part même si tout tient', () => {
  const messages = [message('system', 2), message('assistant', 1), message('user', 3)]
  expect(tronquerHistorique(messages, 100)).toEqual([
    message('system', 2),
    message('user', 3),
  ])
})

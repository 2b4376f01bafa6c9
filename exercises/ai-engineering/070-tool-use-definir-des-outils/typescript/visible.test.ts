import { expect, test } from 'vitest'
import { creerOutil, listerOutils } from './solution'

test('Créer un outil complet', () => {
  const outil = creerOutil(
    'addition',
    'Additionne deux nombres',
    { a: { type: 'int' }, b: { type: 'int' } },
    (a: number, b: number) => a + b,
  )
  expect(outil.name).toBe('addition')
  expect(outil.description).toBe('Additionne deux nombres')
  expect(outil.function(3, 4)).toBe(7)
})

test('Schéma correct', () => {
  const outil = creerOutil('test', 'Test', { x: { type: 'string' } }, (x: string) => x)
  expect(outil.schema).toEqual({ x: { type: 'string' } })
})

test('Lister les schémas sans fonctions', () => {
  const liste = listerOutils([
    creerOutil('a', 'Desc A', {}, () => 1),
    creerOutil('b', 'Desc B', { p: { type: 'int' } }, (p: number) => p),
  ])
  expect(liste).toHaveLength(2)
  expect(liste[0]).not.toHaveProperty('function')
  expect(liste[1]?.name).toBe('b')
})

test('Liste vide', () => {
  expect(listerOutils([])).toEqual([])
})

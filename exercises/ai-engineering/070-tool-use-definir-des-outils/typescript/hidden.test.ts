import { expect, test } from 'vitest'
import { creerOutil, listerOutils } from './solution'

// hint: Chaque entrée a exactement trois clés, avec leurs valeurs, et les outils reçus gardent leur fonction. Construis de nouveaux objets.
test('Lister garde tout le reste et ne modifie pas les outils', () => {
  const outils = [
    creerOutil(
      'saluer',
      'Dit bonjour',
      { nom: { type: 'string' } },
      (nom: string) => `Bonjour ${nom}`,
    ),
    creerOutil('heure', 'Donne l’heure', {}, () => 'midi'),
  ]
  expect(listerOutils(outils)).toStrictEqual([
    { name: 'saluer', description: 'Dit bonjour', schema: { nom: { type: 'string' } } },
    { name: 'heure', description: 'Donne l’heure', schema: {} },
  ])
  expect(outils.map((outil) => outil.function('Inès'))).toEqual(['Bonjour Inès', 'midi'])
})

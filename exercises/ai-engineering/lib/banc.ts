// Le banc d’essai : il donne à chaque test son modèle scripté et son horloge.

import { test as testDeBase } from 'vitest'
import { HorlogeVirtuelle } from './horloge'
import type { Temoin } from './journal'
import { ModeleScripte, type Reglages } from './modele'
import type { Etape } from './script'

export interface Banc {
  horloge: HorlogeVirtuelle
  /** Un modèle qui joue ce script, et dont la conversation s’affiche avec le résultat. */
  modele(script?: Etape[], reglages?: Reglages): ModeleScripte
}

export const test = testDeBase.extend<{ banc: Banc }>({
  banc: async ({ annotate, signal, task }, utiliser) => {
    let abandon: Error | undefined
    const temoin: Temoin = {
      noter(genre, texte) {
        if (task.result?.state === 'run') void annotate(texte, genre)
      },
      abandonner(raison) {
        if (abandon) return interrompre(signal, abandon)
        temoin.noter('error', raison)
        abandon = new Error(raison)
        return Promise.reject(abandon)
      },
    }
    const horloge = new HorlogeVirtuelle(temoin)
    await utiliser({
      horloge,
      modele: (script, reglages) =>
        new ModeleScripte(script, { horloge, temoin, ...reglages }),
    })
    const signale = task.result?.errors?.some(
      ({ message }) => message === abandon?.message,
    )
    if (abandon && !signale) throw abandon
  },
})

// Aucune erreur ne sort d’une boucle qui les attrape toutes. On la suspend donc pour de
// bon, et on prévient Vitest par le signal du test, pour qu’il n’attende pas son délai.
function interrompre(signal: AbortSignal, erreur: Error): Promise<never> {
  Object.defineProperty(signal, 'reason', { value: erreur })
  signal.dispatchEvent(new Event('abort'))
  return new Promise(() => {})
}

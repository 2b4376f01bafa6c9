// Raconte la conversation, étape par étape, pour l’afficher avec le résultat d’un test.

import type { Message } from './llm'

export type Genre =
  | 'request'
  | 'system'
  | 'user'
  | 'assistant'
  | 'tool-call'
  | 'tool-result'
  | 'error'
  | 'wait'

export interface Temoin {
  noter(genre: Genre, texte: string): void
  /** Fait échouer le test, même si le code testé attrape l’erreur. */
  abandonner(raison: string): Promise<never>
}

export const HORS_TEST: Temoin = {
  noter: () => {},
  abandonner: (raison) => Promise.reject(new Error(raison)),
}

function etapes(message: Message): [Genre, string][] {
  const { role, content, tool_calls = [] } = message
  if (role === 'tool') {
    const issue = message.is_error ? ' (erreur)' : ''
    return [['tool-result', `${message.tool_call_id}${issue} → ${content}`]]
  }
  const appels = tool_calls.map((appel): [Genre, string] => [
    'tool-call',
    `${appel.id} · ${appel.name}(${JSON.stringify(appel.arguments)})`,
  ])
  return content === '' && appels.length > 0 ? appels : [[role, content], ...appels]
}

export class Journal {
  private readonly temoin: Temoin
  private envoyes: string[] = []
  private recu = ''

  constructor(temoin: Temoin) {
    this.temoin = temoin
  }

  /** Ne montre que les nouveaux messages, sauf si l’historique a été réécrit. */
  requete(messages: Message[]): void {
    const empreintes = messages.map((message) => JSON.stringify(etapes(message)))
    const prolonge = this.envoyes.every((vu, rang) => vu === empreintes[rang])
    let debut = prolonge ? this.envoyes.length : 0
    if (prolonge && empreintes[debut] === this.recu) debut += 1
    for (const message of messages.slice(debut)) this.montrer(message)
    this.envoyes = empreintes
    this.recu = ''
  }

  reponse(message: Message): void {
    this.montrer(message)
    this.recu = JSON.stringify(etapes(message))
  }

  private montrer(message: Message): void {
    for (const [genre, texte] of etapes(message)) this.temoin.noter(genre, texte)
  }
}

// Un script dit ce que le modèle répond : une étape par appel.

import {
  type ErreurAPI,
  type Evenement,
  type RaisonArret,
  type Reponse,
  type Requete,
  type Usage,
  tokensMessage,
  tokensRequete,
} from './llm'

export interface Replique {
  content?: string
  /** Sans `id`, les appels sont numérotés : `appel_1`, `appel_2`… */
  tool_calls?: { id?: string; name: string; arguments?: Record<string, unknown> }[]
  stop_reason?: RaisonArret
  usage?: Usage
  /** La durée de l’appel, en millisecondes. */
  latency?: number
  /** Remplace `content` et fixe les morceaux du flux. */
  chunks?: string[]
  /** Le flux s’arrête sans son événement `end`. */
  interrupted?: boolean
  /** Levée à la place de la réponse ou, dans un flux, après les morceaux. */
  error?: ErreurAPI
}

type EtapeFixe = string | ErreurAPI | Replique
export type Etape = EtapeFixe | ((requete: Requete) => EtapeFixe)

/** L’étape où le modèle demande un seul outil. */
export function appel(name: string, args: Record<string, unknown> = {}): Replique {
  return { tool_calls: [{ name, arguments: args }] }
}

/** Le contenu de tous les messages d’une requête, pour y chercher un passage. */
export function texteDe(requete: Requete | undefined): string {
  if (!requete) throw new Error('Le modèle n’a pas reçu la requête attendue.')
  return requete.messages.map(({ content }) => content).join('\n')
}

export function lireEtape(etape: Etape, requete: Requete): Replique {
  const fixe = typeof etape === 'function' ? etape(requete) : etape
  if (typeof fixe === 'string') return { content: fixe }
  return fixe instanceof Error ? { error: fixe } : fixe
}

export function rediger(
  replique: Replique,
  requete: Requete,
  nouvelId: () => string,
): Reponse {
  let content = replique.chunks?.join('') ?? replique.content ?? ''
  let tool_calls = (replique.tool_calls ?? []).map((demande) => ({
    id: demande.id ?? nouvelId(),
    name: demande.name,
    arguments: structuredClone(demande.arguments ?? {}),
  }))
  let stop_reason = replique.stop_reason ?? (tool_calls.length > 0 ? 'tool' : 'end')
  let output_tokens = tokensMessage({ role: 'assistant', content, tool_calls })
  if (requete.max_tokens !== undefined && output_tokens > requete.max_tokens) {
    output_tokens = requete.max_tokens
    content = Array.from(content)
      .slice(0, output_tokens * 4)
      .join('')
    tool_calls = []
    stop_reason = 'length'
  }
  const usage = { input_tokens: tokensRequete(requete), output_tokens, ...replique.usage }
  return { content, tool_calls, stop_reason, usage }
}

/** Les événements d’un flux, sans le dernier. Par défaut, un morceau par token. */
export function* decouper(reponse: Reponse, morceaux?: string[]): Generator<Evenement> {
  const textes =
    morceaux?.join('') === reponse.content ? morceaux : enTokens(reponse.content)
  for (const text of textes) yield { type: 'text', text }
  for (const [index, { id, name, arguments: args }] of reponse.tool_calls.entries()) {
    yield { type: 'tool_call', index, id, name, arguments: '' }
    for (const morceau of enTokens(JSON.stringify(args)))
      yield { type: 'tool_call', index, arguments: morceau }
  }
}

function enTokens(texte: string): string[] {
  return texte.match(/.{1,4}/gsu) ?? []
}

// Ce que ton code échange avec un modèle. Les clés sont en anglais, comme dans les API.

export interface AppelOutil {
  id: string
  name: string
  arguments: Record<string, unknown>
}

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string
  /** Rôle `assistant` : les outils que le modèle demande. */
  tool_calls?: AppelOutil[]
  /** Rôle `tool` : l’`id` de l’appel auquel ce message répond. */
  tool_call_id?: string
  /** Rôle `tool` : vrai si l’outil a échoué. */
  is_error?: boolean
}

export interface DescriptionOutil {
  name: string
  description: string
  schema: Record<string, unknown>
}

export interface Requete {
  messages: Message[]
  tools?: DescriptionOutil[]
  tool_choice?: 'auto' | 'none' | 'required' | { name: string }
  model?: string
  temperature?: number
  /** Au-delà, la réponse est coupée et `stop_reason` vaut `length`. */
  max_tokens?: number
}

/** Le modèle a fini, demande un outil, a atteint sa limite de tokens ou refuse. */
export type RaisonArret = 'end' | 'tool' | 'length' | 'refusal'

export interface Usage {
  input_tokens: number
  output_tokens: number
}

export interface Reponse {
  content: string
  tool_calls: AppelOutil[]
  stop_reason: RaisonArret
  usage: Usage
}

export interface LLM {
  completer(requete: Requete): Promise<Reponse>
}

/** Un morceau de réponse. Seul le premier morceau d’un appel porte `id` et `name`. */
export type Evenement =
  | { type: 'text'; text: string }
  | { type: 'tool_call'; index: number; id?: string; name?: string; arguments: string }
  | { type: 'end'; stop_reason: RaisonArret; usage: Usage }

export interface LLMEnFlux {
  diffuser(requete: Requete): AsyncIterable<Evenement>
}

export interface Vectoriseur {
  /** L’embedding d’un texte. */
  vectoriser(texte: string): Promise<number[]>
}

/** Les instants et les durées sont en millisecondes. */
export interface Horloge {
  maintenant(): number
  attendre(duree: number): Promise<void>
}

/** Un tirage entre 0 (inclus) et 1 (exclu). */
export type Alea = () => number

/** 400 : requête invalide ; 429 : trop de requêtes ; 500 : panne ; 529 : surcharge. */
export class ErreurAPI extends Error {
  override name = 'ErreurAPI'
  readonly status: number
  /** Les en-têtes HTTP, aux noms en minuscules. */
  readonly headers: Record<string, string>

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message)
    this.status = status
    this.headers = headers
  }
}

/** Dans ce parcours, un token vaut quatre points de code, arrondi au-dessus. */
export function compterTokens(texte: string): number {
  return Math.ceil(Array.from(texte).length / 4)
}

/** Le texte d’un message, plus le nom et les arguments de chacun de ses appels. */
export function tokensMessage({ content, tool_calls = [] }: Message): number {
  const appels = tool_calls.map((appel) => appel.name + JSON.stringify(appel.arguments))
  return compterTokens(content + appels.join(''))
}

/** Ce qu’une requête coûte en entrée : ses messages et la description de ses outils. */
export function tokensRequete({ messages, tools = [] }: Requete): number {
  const outils = tools.map(({ name, description, schema }) =>
    compterTokens(name + description + JSON.stringify(schema)),
  )
  return [...messages.map(tokensMessage), ...outils].reduce((a, b) => a + b, 0)
}

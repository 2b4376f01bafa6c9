// Ce qu’une vraie API refuse avec une erreur 400.

import { type Message, type Requete, tokensRequete } from './llm'

const CLES = ['messages', 'tools', 'tool_choice', 'model', 'temperature', 'max_tokens']
const ROLES = ['system', 'user', 'assistant', 'tool']
const NOM_OUTIL = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/

/** Ce qui rend la requête illisible, s’il y a lieu. */
export function defautDeForme(requete: Requete): string | undefined {
  if (!Array.isArray(requete?.messages) || requete.messages.length === 0)
    return 'La requête doit avoir une clé « messages », avec au moins un message.'
  const inconnue = Object.keys(requete).find((cle) => !CLES.includes(cle))
  if (inconnue) return `La clé « ${inconnue} » n’existe pas dans une requête.`
  for (const [rang, message] of requete.messages.entries()) {
    if (!ROLES.includes(message?.role))
      return `Le « role » du message ${rang + 1} doit être parmi ${ROLES.join(', ')}.`
    if (typeof message.content !== 'string')
      return `Le « content » du message ${rang + 1} doit être un texte.`
  }
  for (const outil of requete.tools ?? []) {
    if (Object.keys(outil).sort().join() !== 'description,name,schema')
      return 'Un outil se décrit par « name », « description » et « schema », rien d’autre.'
  }
  return undefined
}

/** Ce qui rend inacceptable une requête bien formée, s’il y a lieu. */
export function defautDeFond(requete: Requete, fenetre: number): string | undefined {
  const { max_tokens } = requete
  if (max_tokens !== undefined && !(Number.isInteger(max_tokens) && max_tokens >= 1))
    return '« max_tokens » doit être un entier supérieur ou égal à 1.'
  const tokens = tokensRequete(requete) + (max_tokens ?? 0)
  if (tokens > fenetre)
    return `La fenêtre de contexte est dépassée : ${tokens} tokens pour ${fenetre}.`
  return defautDesOutils(requete) ?? defautDesAppels(requete.messages)
}

function defautDesOutils({
  tools = [],
  tool_choice = 'auto',
}: Requete): string | undefined {
  const noms = tools.map(({ name }) => name)
  const illegal = noms.find((nom) => !NOM_OUTIL.test(nom))
  if (illegal !== undefined) return `« ${illegal} » n’est pas un nom d’outil valide.`
  if (new Set(noms).size < noms.length) return 'Deux outils portent le même nom.'
  const possible =
    typeof tool_choice === 'object'
      ? noms.includes(tool_choice.name)
      : ['auto', 'none'].includes(tool_choice) ||
        (tool_choice === 'required' && noms.length > 0)
  return possible
    ? undefined
    : '« tool_choice » ne correspond à aucun outil de « tools ».'
}

function defautDesAppels(messages: Message[]): string | undefined {
  let attendus: string[] = []
  for (const { role, tool_calls = [], tool_call_id = '' } of messages) {
    if (role === 'tool') {
      if (!attendus.includes(tool_call_id))
        return `Le résultat « ${tool_call_id} » ne répond à aucun appel du tour précédent.`
      attendus = attendus.filter((id) => id !== tool_call_id)
    } else if (attendus.length > 0) break
    else if (role === 'assistant') attendus = tool_calls.map(({ id }) => id)
  }
  return attendus.length > 0
    ? `L’appel « ${attendus[0]} » est resté sans résultat.`
    : undefined
}

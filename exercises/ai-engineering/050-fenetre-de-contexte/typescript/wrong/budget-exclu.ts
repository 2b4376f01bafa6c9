// rejected-by: Le budget peut être atteint, jamais dépassé
import { compterTokens, type Message } from '../../lib/llm'

export function tronquerHistorique(messages: Message[], budget: number): Message[] {
  const consigne = messages.filter(({ role }) => role === 'system')
  const echanges = messages.slice(consigne.length)

  let total = messages.reduce((somme, { content }) => somme + compterTokens(content), 0)
  for (const [debut, { role, content }] of echanges.entries()) {
    if (role === 'user' && total < budget) return [...consigne, ...echanges.slice(debut)]
    total -= compterTokens(content)
  }
  throw new RangeError('La consigne et la dernière question dépassent le budget.')
}

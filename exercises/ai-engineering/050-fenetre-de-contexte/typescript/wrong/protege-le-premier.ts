// rejected-by: Sans consigne, le premier message peut partir
import { compterTokens, type Message } from '../../lib/llm'

export function tronquerHistorique(messages: Message[], budget: number): Message[] {
  const consigne = messages.slice(0, 1)
  const echanges = messages.slice(consigne.length)

  let total = messages.reduce((somme, { content }) => somme + compterTokens(content), 0)
  for (const [debut, { role, content }] of echanges.entries()) {
    if (role === 'user' && total <= budget) return [...consigne, ...echanges.slice(debut)]
    total -= compterTokens(content)
  }
  throw new RangeError('La consigne et la dernière question dépassent le budget.')
}

// rejected-by: Les anciens échanges partent, la consigne reste
import { compterTokens, type Message } from '../../lib/llm'

export function tronquerHistorique(messages: Message[], budget: number): Message[] {
  let total = messages.reduce((somme, { content }) => somme + compterTokens(content), 0)
  for (const [debut, { role, content }] of messages.entries()) {
    if (role !== 'assistant' && total <= budget) return messages.slice(debut)
    total -= compterTokens(content)
  }
  throw new RangeError('La consigne et la dernière question dépassent le budget.')
}

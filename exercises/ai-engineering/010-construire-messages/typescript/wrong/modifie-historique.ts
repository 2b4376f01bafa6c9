// rejected-by: La consigne ne se répète pas au deuxième tour
import type { Message } from '../../lib/llm'

export function construireMessages(
  systeme: string,
  historique: Message[],
  question: string,
): Message[] {
  const consigne: Message[] = systeme ? [{ role: 'system', content: systeme }] : []
  historique.unshift(...consigne)
  historique.push({ role: 'user', content: question })
  return historique
}

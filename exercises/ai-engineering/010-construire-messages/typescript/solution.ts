import type { Message } from '../../lib/llm'

export function construireMessages(
  systeme: string,
  historique: Message[],
  question: string,
): Message[] {
  const consigne: Message[] = systeme ? [{ role: 'system', content: systeme }] : []
  return [...consigne, ...historique, { role: 'user', content: question }]
}

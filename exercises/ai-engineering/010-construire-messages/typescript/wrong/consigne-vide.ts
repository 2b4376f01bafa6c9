// rejected-by: Une consigne vide ne donne pas de message
import type { Message } from '../../lib/llm'

export function construireMessages(
  systeme: string,
  historique: Message[],
  question: string,
): Message[] {
  const consigne: Message[] = [{ role: 'system', content: systeme }]
  return [...consigne, ...historique, { role: 'user', content: question }]
}

import type { Message } from '../../lib/llm'

export function construireMessages(
  systeme: string,
  historique: Message[],
  question: string,
): Message[] {
  throw new Error('À toi de jouer')
}

import type { LLM, Message } from '../../lib/llm'

const PREFIXE = '[Résumé] '

export async function resumerConversation(
  llm: LLM,
  messages: Message[],
  garder: number,
): Promise<Message[]> {
  throw new Error('À toi de jouer')
}

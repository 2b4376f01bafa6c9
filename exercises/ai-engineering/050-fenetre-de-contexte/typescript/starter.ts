import { compterTokens, type Message } from '../../lib/llm'

export function tronquerHistorique(messages: Message[], budget: number): Message[] {
  throw new Error('À toi de jouer')
}

// rejected-by: Avec garder à zéro, tout est résumé
import type { LLM, Message } from '../../lib/llm'

const PREFIXE = '[Résumé] '

export async function resumerConversation(
  llm: LLM,
  messages: Message[],
  garder: number,
): Promise<Message[]> {
  const premier = messages[0]
  const consigne =
    premier?.role === 'system' && !premier.content.startsWith(PREFIXE) ? [premier] : []
  const resumes = messages.slice(consigne.length).filter(({ role }) => role === 'system')
  const echanges = messages.filter(({ role }) => role !== 'system')

  const coupe = echanges.length - garder
  if (coupe <= 0) return [...messages]

  // L’ancien résumé est la seule trace du début de la conversation.
  const anciens = [...resumes, ...echanges.slice(0, coupe)]
  const texte = anciens.map(({ role, content }) => `${role} : ${content}`).join('\n')
  const reponse = await llm.completer({
    messages: [
      { role: 'user', content: `Résume ces échanges sans perdre un fait.\n\n${texte}` },
    ],
  })
  const resume: Message = { role: 'system', content: PREFIXE + reponse.content }
  return [...consigne, resume, ...echanges.slice(-garder)]
}

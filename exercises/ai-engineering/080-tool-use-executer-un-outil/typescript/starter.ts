export interface Outil {
  name: string
  description: string
  schema: Record<string, unknown>
  function: (args: any) => unknown
}

export interface ResultatOutil {
  content: string
  is_error: boolean
}

export function executerOutil(
  outils: Outil[],
  nom: string,
  args: Record<string, unknown>,
): ResultatOutil {
  throw new Error('À toi de jouer')
}

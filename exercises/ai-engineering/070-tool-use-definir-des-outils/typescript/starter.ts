export interface DescriptionOutil {
  name: string
  description: string
  schema: Record<string, unknown>
}

export interface Outil extends DescriptionOutil {
  function: (...args: any[]) => unknown
}

export function creerOutil(
  nom: string,
  description: string,
  parametres: Record<string, unknown>,
  fonction: (...args: any[]) => unknown,
): Outil {
  throw new Error('À toi de jouer')
}

export function listerOutils(outils: Outil[]): DescriptionOutil[] {
  throw new Error('À toi de jouer')
}

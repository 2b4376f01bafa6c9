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
  return { name: nom, description, schema: parametres, function: fonction }
}

export function listerOutils(outils: Outil[]): DescriptionOutil[] {
  return outils.map(({ name, description, schema }) => ({ name, description, schema }))
}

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
  const outil = outils.find(({ name }) => name === nom)
  if (!outil) {
    const noms = outils.map(({ name }) => name).join(', ')
    return { content: `Outil inconnu : ${nom}. Disponibles : ${noms}.`, is_error: true }
  }
  try {
    const valeur = outil.function(args)
    const content = typeof valeur === 'string' ? valeur : JSON.stringify(valeur ?? null)
    return { content, is_error: false }
  } catch (erreur) {
    const cause = erreur instanceof Error ? erreur.message : String(erreur)
    return { content: `Échec de ${nom} : ${cause}`, is_error: true }
  }
}

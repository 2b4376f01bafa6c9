import { exportLimitBytes, oversizedExport, parseExport } from '../../progress/export-file'
import { importChanges } from '../../progress/import-changes'
import type { Progress } from '../../progress/merge'
import type { Course } from '../site/course'
import type { ProgressStore, Saving } from '../storage/progress-store'
import { counted } from '../ui/french'

export interface ImportOutcome {
  status: 'imported' | 'refused'
  message: string
}

function refused(cause: string): ImportOutcome {
  return { status: 'refused', message: `${cause} Rien n’a été modifié.` }
}

function settled(store: ProgressStore): Promise<Saving> {
  return new Promise((resolve) => {
    const stop = store.subscribe(() => {
      const { saving } = store.state()
      if (saving === 'pending') return
      stop()
      resolve(saving)
    })
  })
}

function describe({ records, drafts }: Progress): string {
  const attempts = records.filter(({ kind }) => kind === 'attempt').length
  const conflicts = records.filter((record) => record.kind === 'text' && record.reason === 'conflict').length
  const added = `Import terminé : ${counted(attempts, 'tentative')} et ${counted(drafts.length, 'brouillon')}.`
  if (conflicts === 0) return added
  return `${added} Là où ton code différait, le plus récent est dans l’éditeur et l’autre dans l’historique.`
}

export async function importFile(
  file: Blob,
  { catalog, store, currentId }: Pick<Course, 'catalog' | 'store' | 'currentId'>,
): Promise<ImportOutcome> {
  if (file.size > exportLimitBytes) return refused(oversizedExport)
  const text = await file.text().catch(() => undefined)
  if (text === undefined) return refused('Ce fichier n’a pas pu être lu.')
  const parsed = parseExport(text, catalog.id)
  if (parsed.status === 'refused') return refused(parsed.message)
  const changes = importChanges(store.state(), parsed.file.progress, currentId)
  if (changes.records.length + changes.drafts.length === 0)
    return { status: 'imported', message: 'Tout ce que contient ce fichier est déjà ici.' }
  store.add(changes)
  if ((await settled(store)) === 'saved') return { status: 'imported', message: describe(changes) }
  return {
    status: 'refused',
    message: 'Le fichier est lu, mais ce navigateur n’a pas pu l’enregistrer : garde-le.',
  }
}

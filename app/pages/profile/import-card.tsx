import { Upload } from 'lucide-react'
import { useRef, useState, type ChangeEvent, type ReactNode } from 'react'
import { useCourse } from '../../site/course'
import { importFile, type ImportOutcome } from './import-file'

export function ImportCard(): ReactNode {
  const course = useCourse()
  const picker = useRef<HTMLInputElement>(null)
  const [outcome, setOutcome] = useState<ImportOutcome>()

  async function onPick({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0]
    if (!file) return
    setOutcome(undefined)
    setOutcome(await importFile(file, course))
    // Otherwise the same file could not be picked twice.
    target.value = ''
  }

  return (
    <div className="profile-card">
      <h3>Importer</h3>
      <p>Ajoute ici le travail exporté d’un autre navigateur. Rien de ce que tu as déjà n’est effacé.</p>
      <div aria-live="polite">
        {outcome && <p className={`profile-outcome ${outcome.status}`}>{outcome.message}</p>}
      </div>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onPick} />
      <button className="button" onClick={() => picker.current?.click()}>
        <Upload />
        Importer un fichier
      </button>
    </div>
  )
}

import { useStore } from '@nanostores/react'
import { Download } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { exportLimitBytes, oversizedExport, writeExport } from '../../../progress/export-file'
import { storedSession } from '../../site/class-session'
import { useCourse } from '../../site/course'
import { $erasable } from '../../storage/persistence'
import { saveFile } from '../../ui/save-file'
import { noteExport } from './last-export'

export function ExportCard(): ReactNode {
  const { catalog, store, storageName } = useCourse()
  const [name, setName] = useState(() => storedSession(storageName).get()?.member?.name ?? '')
  const [oversized, setOversized] = useState(false)
  const erasable = useStore($erasable)

  function exportAll(): void {
    const text = writeExport(catalog.id, store.$state.get(), name.trim() || undefined)
    const stem = [catalog.id, name, new Date().toISOString().slice(0, 10)].join(' ')
    const file = new File([text], `${stem.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`, {
      type: 'application/json',
    })
    setOversized(file.size > exportLimitBytes)
    saveFile(file)
    noteExport(storageName, store.$state.get().records)
  }

  return (
    <form
      className="profile-card"
      onSubmit={(event) => {
        event.preventDefault()
        exportAll()
      }}
    >
      <h3>Exporter</h3>
      <p>Tout ton code et tes résultats dans un fichier, à garder ou à remettre à ton enseignant.</p>
      {erasable && (
        <p className="profile-outcome">
          Ce navigateur peut effacer ton travail. Safari le fait après sept jours sans visite.
        </p>
      )}
      <label>
        Ton nom (facultatif)
        <input
          className="field"
          autoComplete="name"
          maxLength={100}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      {oversized && (
        <p role="alert" className="profile-outcome refused">
          {oversizedExport} Il contient tout ton travail, mais ne pourra pas être importé.
        </p>
      )}
      <button className="button primary">
        <Download />
        Exporter ma progression
      </button>
    </form>
  )
}

import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { writeExport } from '../../../../progress/export-file'
import { useCourse } from '../../../site/course'
import { saveFile } from '../../../ui/save-file'
import { useServerLink } from './use-server-link'

export function saveJson(name: string, text: string): void {
  saveFile(new File([text], `${name}.json`, { type: 'application/json' }))
}

/** The work that this browser holds. It needs no server. */
export function ExportButton(): ReactNode {
  const { catalog, store } = useCourse()
  const name = useServerLink()[0].session?.member?.name
  return (
    <button
      type="button"
      className="button"
      onClick={() =>
        saveJson(`${catalog.id}-${name ?? 'progression'}`, writeExport(catalog.id, store.$state.get(), name))
      }
    >
      <Download />
      Exporter ce travail
    </button>
  )
}

import { useSyncExternalStore, type ReactNode } from 'react'
import type { LanguageId } from '../../../runner/language-ids'
import { languages } from '../../site/languages'
import { languageDownload } from '../../session/runners/main-runner'

export function DownloadBar({ language }: { language: LanguageId }): ReactNode {
  const fraction = useSyncExternalStore(languageDownload.subscribe, languageDownload.fraction)
  if (fraction === undefined) return null
  return (
    <label className="download-bar">
      Téléchargement de {languages[language].name}
      <progress value={fraction} />
    </label>
  )
}

import type { ReactNode } from 'react'
import type { LanguageId } from '../../../runner/language-ids'
import { languages } from '../../site/languages'

interface Props {
  offered: LanguageId[]
  language?: LanguageId
  onChange: (language: LanguageId) => void
}

export function LanguageSwitch({ offered, language, onChange }: Props): ReactNode {
  if (offered.length < 2) return null
  return (
    <fieldset aria-label="Langage" className="switch">
      {offered.map((id) => (
        <button key={id} aria-pressed={id === language} onClick={() => onChange(id)}>
          {languages[id].name}
        </button>
      ))}
    </fieldset>
  )
}

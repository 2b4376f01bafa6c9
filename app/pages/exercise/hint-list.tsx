import { useStore } from '@nanostores/react'
import { Lightbulb } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import type { ExerciseSession } from '../../session/exercise-session'
import { counted } from '../../ui/french'
import { Html } from '../../ui/html'

export function HintList({ session: { variant, help } }: { session: ExerciseSession }): ReactNode {
  const { hints } = variant
  const shown = useStore(help.$hints)
  const list = useRef<HTMLOListElement>(null)
  if (hints.length === 0) return null

  function showNext(): void {
    flushSync(() => help.showHint())
    // The button goes away with the last hint, and the focus would be lost with it.
    list.current?.querySelector<HTMLElement>(':scope > :last-child')?.focus()
  }

  return (
    <section className="hints" aria-label="Indices">
      <h2>Indices ({counted(hints.length, 'disponible')})</h2>
      <ol ref={list}>
        {shown.map((hint, index) => (
          <li key={index} tabIndex={-1}>
            <p className="eyebrow">
              Indice {index + 1} sur {hints.length}
            </p>
            <Html html={hint} />
          </li>
        ))}
      </ol>
      {shown.length < hints.length && (
        <button className="button" onClick={showNext}>
          <Lightbulb />
          Afficher un indice
        </button>
      )}
    </section>
  )
}

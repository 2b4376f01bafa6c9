import { Lightbulb } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import type { Variant } from '../../../course/site/site-data'
import { newStamp } from '../../../progress/records'
import { useCourse } from '../../site/course'
import { useStandings } from '../../site/use-progress'
import { counted } from '../../ui/french'
import { Html } from '../../ui/html'

export function HintList({ exercise, variant }: { exercise: string; variant: Variant }): ReactNode {
  const { store } = useCourse()
  const { hints, language } = variant
  const shown = hints.slice(0, useStandings().get(exercise)?.hintsShown ?? 0)
  const list = useRef<HTMLOListElement>(null)
  if (hints.length === 0) return null

  function showNext(): void {
    flushSync(() =>
      store.add({ records: [{ ...newStamp({ exercise, language }), kind: 'hint', index: shown.length }] }),
    )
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

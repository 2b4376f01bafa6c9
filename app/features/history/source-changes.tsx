import { diffArrays } from 'diff'
import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { counted } from '../../ui/french'

/** Comparing costs the square of this. Past it, the whole text is shown as replaced. */
const maxEditLength = 1000

function linesOf(source: string): string[] {
  return source === '' ? [] : source.replace(/\n$/, '').split('\n')
}

function changesOf(
  before: string[],
  after: string[],
): { added: boolean; removed: boolean; value: string[] }[] {
  return (
    diffArrays(before, after, { maxEditLength }) ?? [
      { added: false, removed: true, value: before },
      { added: true, removed: false, value: after },
    ]
  )
}

interface Props {
  before: string
  after: string
  /** Stands beside the count of changes. */
  children: ReactNode
}

/** The whole of `after`, with the lines that it gained and lost. */
export function SourceChanges({ before, after, children }: Props): ReactNode {
  const changes = useMemo(() => changesOf(linesOf(before), linesOf(after)), [before, after])
  const view = useRef<HTMLPreElement>(null)
  useEffect(() => {
    const first = view.current?.querySelector<HTMLElement>('ins, del')
    view.current?.scrollTo(0, first ? first.offsetTop - view.current.clientHeight / 3 : 0)
  }, [changes])
  const [added = 0, removed = 0] = (['added', 'removed'] as const).map((kind) =>
    changes.reduce((total, change) => total + (change[kind] ? change.value.length : 0), 0),
  )
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <pre ref={view} className="source-changes" tabIndex={0}>
        {changes.map((change, index) => {
          const Block = change.added ? 'ins' : change.removed ? 'del' : 'div'
          return (
            <Block key={index}>
              {change.value.map((line, rank) => (
                <span key={rank}>{line}</span>
              ))}
            </Block>
          )
        })}
      </pre>
      <div className="history-actions">
        <output>
          {added + removed === 0
            ? 'Aucune ligne ne change'
            : `${counted(added, 'ligne ajoutée', 'lignes ajoutées')}, ${counted(removed, 'retirée')}`}
        </output>
        {children}
      </div>
    </>
  )
}

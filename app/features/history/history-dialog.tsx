import './history.css'
import { useMemo, useState, type ReactNode } from 'react'
import type { Variant } from '../../../course/site/site-data'
import type { Attempt, SavedText } from '../../../progress/records'
import { historyOf } from '../../../progress/standing'
import type { Files } from '../../../runner/suite'
import type { OpenDraft } from '../../session/draft'
import { StatusIcon } from '../results/status-icon'
import { summaryOf } from '../results/summary'
import { useCourse } from '../../site/course'
import { useProgress } from '../../site/use-progress'
import { Dialog } from '../../ui/dialog'
import { counted } from '../../ui/french'
import { SourceChanges } from './source-changes'

const reasons: Record<SavedText['reason'], string> = {
  reset: 'Avant une réinitialisation',
  restore: 'Avant un remplacement',
  conflict: 'Autre version : import, autre onglet ou autre appareil',
}

const dates = new Intl.DateTimeFormat('fr', { dateStyle: 'medium', timeStyle: 'medium' })

const pageSize = 100

function nameOf(entry: Attempt | SavedText): string {
  return entry.kind === 'text' ? reasons[entry.reason] : summaryOf(entry.status, entry.tests)
}

/** An attempt keeps no titles: they are known only while the tests are those that it ran. */
function failedTitles(entry: Attempt | SavedText, { revision, visible }: Variant): string[] {
  if (entry.kind === 'text' || entry.revision !== revision) return []
  const titles = entry.tests.flatMap((status, index) =>
    status === 'failed' || status === 'timeout' ? [visible.tests[index]?.title ?? 'test caché'] : [],
  )
  return [...new Set(titles)]
}

interface Props {
  draft: OpenDraft
  variant: Variant
  onRestore: (work: Files) => void
  onClose: () => void
}

export function HistoryDialog({ draft, variant, onRestore, onClose }: Props): ReactNode {
  const { currentId } = useCourse()
  const records = useProgress((state) => state.records)
  const entries = useMemo(() => historyOf(records, draft.subject, currentId), [records, draft, currentId])
  const [chosenId, choose] = useState<string>()
  const [shown, setShown] = useState(pageSize)
  const [againstDraft, setAgainstDraft] = useState(false)
  const chosen = entries.find(({ id }) => id === chosenId) ?? entries[0]
  if (!chosen) {
    return (
      <Dialog title="Historique" onClose={onClose}>
        <p className="message">
          Rien pour l’instant. Ton code sera gardé ici chaque fois que tu lanceras les tests.
        </p>
      </Dialog>
    )
  }
  const previous = entries[entries.indexOf(chosen) + 1]
  const failed = failedTitles(chosen, variant)
  return (
    <Dialog title="Historique" onClose={onClose}>
      <div className="history">
        <div className="history-list">
          <ol aria-label="Versions">
            {entries.slice(0, shown).map((entry) => (
              <li key={entry.id}>
                <button aria-current={entry === chosen} onClick={() => choose(entry.id)}>
                  <StatusIcon
                    status={
                      entry.kind === 'text' ? 'not-run' : entry.status === 'passed' ? 'passed' : 'failed'
                    }
                  />
                  <span>
                    {nameOf(entry)}
                    <time>{dates.format(entry.at)}</time>
                  </span>
                </button>
              </li>
            ))}
          </ol>
          {entries.length > shown && (
            <button className="button small" onClick={() => setShown(shown * 2)}>
              Remonter plus loin ({counted(entries.length - shown, 'version')})
            </button>
          )}
        </div>
        <div className="history-preview">
          <fieldset className="history-base">
            <legend>Comparer avec</legend>
            <div className="switch">
              <button aria-pressed={!againstDraft} onClick={() => setAgainstDraft(false)}>
                {previous ? 'La précédente' : 'Le code de départ'}
              </button>
              <button aria-pressed={againstDraft} onClick={() => setAgainstDraft(true)}>
                Ton code actuel
              </button>
            </div>
          </fieldset>
          {failed.length > 0 && (
            <p className="history-failed">
              <strong>En échec :</strong> {failed.join(' · ')}
            </p>
          )}
          <SourceChanges
            key={chosen.id}
            before={againstDraft ? draft.$work.get() : (previous?.files ?? variant.starter)}
            after={chosen.files}
          >
            <button className="button primary" onClick={() => onRestore(chosen.files)}>
              Restaurer cette version
            </button>
          </SourceChanges>
        </div>
      </div>
    </Dialog>
  )
}

import './history.css'
import { useState, type ReactNode } from 'react'
import type { Attempt, SavedText, Subject } from '../../progress/records'
import { historyOf } from '../../progress/standing'
import { StatusIcon } from '../results/status-icon'
import { summaryOf } from '../results/summary'
import { useCourse } from '../site/course'
import { useProgress } from '../storage/use-progress'
import { Dialog } from '../ui/dialog'

const reasons: Record<SavedText['reason'], string> = {
  reset: 'Avant une réinitialisation',
  restore: 'Avant un remplacement',
  conflict: 'Écrit dans un autre onglet',
}

const dates = new Intl.DateTimeFormat('fr', { dateStyle: 'medium', timeStyle: 'medium' })

function nameOf(entry: Attempt | SavedText): string {
  return entry.kind === 'text' ? reasons[entry.reason] : summaryOf(entry.status, entry.tests)
}

interface Props {
  subject: Subject
  onRestore: (source: string) => void
  onClose: () => void
}

export function HistoryDialog({ subject, onRestore, onClose }: Props): ReactNode {
  const { currentId } = useCourse()
  const entries = historyOf(
    useProgress((state) => state.records),
    subject,
    currentId,
  )
  const [chosenId, choose] = useState<string>()
  const chosen = entries.find(({ id }) => id === chosenId) ?? entries[0]
  return (
    <Dialog title="Historique" onClose={onClose}>
      {chosen ? (
        <div className="history">
          <ol aria-label="Versions">
            {entries.map((entry) => (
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
          <div className="history-preview">
            {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
            <pre tabIndex={0}>{chosen.source}</pre>
            <button className="button primary" onClick={() => onRestore(chosen.source)}>
              Restaurer cette version
            </button>
          </div>
        </div>
      ) : (
        <p className="message">
          Rien pour l’instant. Ton code sera gardé ici chaque fois que tu lanceras les tests.
        </p>
      )}
    </Dialog>
  )
}

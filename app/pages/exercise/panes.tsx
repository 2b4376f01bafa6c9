import './panes.css'
import { useStore } from '@nanostores/react'
import type { ReactNode } from 'react'
import { Group, Panel, Separator } from 'react-resizable-panels'
import { $narrowScreen } from '../../ui/media'
import { Tabs } from '../../ui/tabs'

const paneNames = { statement: 'Énoncé', code: 'Code', results: 'Résultats' }

export type Pane = keyof typeof paneNames

const panes = Object.keys(paneNames) as Pane[]

interface Props {
  title: string
  /** The one shown on a narrow screen. */
  pane: Pane
  onPane: (pane: Pane) => void
  /** Stays in reach: under the tabs on a narrow screen, in the results otherwise. */
  action: ReactNode
  statement: ReactNode
  code: ReactNode
  results: (action?: ReactNode) => ReactNode
}

export function Panes({ title, pane, onPane, action, statement, code, results }: Props): ReactNode {
  if (useStore($narrowScreen)) {
    const contents = { statement, code, results: results() }
    return (
      <main className="workbench narrow">
        {pane !== 'statement' && <h1 className="visually-hidden">{title}</h1>}
        <Tabs
          label="Parties de l’exercice"
          className="pane-tabs"
          tabs={panes.map((id) => ({ id, label: paneNames[id], panel: `pane-${id}` }))}
          selected={pane}
          onSelect={onPane}
        />
        {panes.map((id) => (
          <div
            key={id}
            id={`pane-${id}`}
            role="tabpanel"
            aria-label={paneNames[id]}
            className="pane"
            hidden={id !== pane}
          >
            {contents[id]}
          </div>
        ))}
        <div className="action-bar">{action}</div>
      </main>
    )
  }
  return (
    <main className="workbench wide">
      <Group>
        <Panel className="pane" defaultSize="42%" minSize={280}>
          {statement}
        </Panel>
        <Separator className="grip" aria-label="Largeur de l’énoncé" />
        <Panel minSize={440}>
          <Group orientation="vertical">
            <Panel className="pane" defaultSize="54%" minSize={120}>
              {code}
            </Panel>
            <Separator className="grip" aria-label="Hauteur de l’éditeur" />
            <Panel className="pane" minSize={56}>
              {results(action)}
            </Panel>
          </Group>
        </Panel>
      </Group>
    </main>
  )
}

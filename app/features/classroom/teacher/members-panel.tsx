import { useState, type ReactNode } from 'react'
import type { GridRow } from '../../../../server/api'
import { Dialog } from '../../../ui/dialog'
import { dateText } from '../dates'
import { Confirm, Form, NameField } from '../forms'
import { answerOf, linkOf } from '../request'
import { type ClassParam, type MemberParam, memberRoutes } from './routes'

type Task = { learner: GridRow } & (
  | { kind: 'rename' | 'reissue' | 'erase' }
  | { kind: 'issued'; code: string }
)

function activityText({ cells }: GridRow): string {
  const last = Math.max(0, ...Object.values(cells).map(({ lastAt }) => lastAt))
  return last > 0 ? `Dernière activité le ${dateText(last)}` : 'Aucun essai pour l’instant'
}

export function MembersPanel({
  param,
  rows,
  onChange,
}: {
  param: ClassParam
  rows: GridRow[]
  onChange: () => void
}): ReactNode {
  const [task, setTask] = useState<Task>()
  const close = (): void => setTask(undefined)
  if (rows.length === 0)
    return <p className="class-card message">Personne n’a encore rejoint cette classe.</p>

  const paramOf = ({ id }: GridRow): MemberParam => ({ ...param, learner: id })

  async function reissue(learner: GridRow): Promise<void> {
    const { code } = await answerOf(memberRoutes.code.$post({ param: paramOf(learner) }))
    setTask({ kind: 'issued', learner, code })
  }

  function done(): void {
    close()
    onChange()
  }

  return (
    <>
      <ul className="class-card class-rows">
        {rows.map((learner) => (
          <li key={learner.id}>
            <span>
              <strong>{learner.name}</strong>
              <small>{activityText(learner)}</small>
            </span>
            <div className="class-actions">
              <button className="button small" onClick={() => setTask({ kind: 'rename', learner })}>
                Renommer
              </button>
              <button className="button small" onClick={() => setTask({ kind: 'reissue', learner })}>
                Nouveau code
              </button>
              <a
                className="button small"
                href={linkOf(memberRoutes.export.$path({ param: paramOf(learner) }))}
                download
              >
                Exporter
              </a>
              <button className="button small danger" onClick={() => setTask({ kind: 'erase', learner })}>
                Effacer
              </button>
            </div>
          </li>
        ))}
      </ul>
      {task?.kind === 'rename' && (
        <Dialog title={`Renommer « ${task.learner.name} »`} onClose={close}>
          <Form
            action="Enregistrer"
            onSubmit={(value) =>
              memberRoutes.$put({ param: paramOf(task.learner), json: { name: value('name') } }).then(done)
            }
          >
            <NameField label="Nom" defaultValue={task.learner.name} />
          </Form>
        </Dialog>
      )}
      {task?.kind === 'reissue' && (
        <Confirm
          title={`Nouveau code pour ${task.learner.name}`}
          action="Remplacer le code"
          onConfirm={() => reissue(task.learner)}
          onClose={close}
        >
          L’ancien code ne marchera plus, et ses appareils demanderont le nouveau. Son travail est conservé.
        </Confirm>
      )}
      {task?.kind === 'issued' && (
        <Dialog title={`Code personnel · ${task.learner.name}`} onClose={close}>
          <p className="class-code large">{task.code}</p>
          <p>
            Transmets-le maintenant : il ne sera plus affiché ici. L’élève le saisit dans « Rejoindre une
            classe ».
          </p>
        </Dialog>
      )}
      {task?.kind === 'erase' && (
        <Confirm
          title={`Effacer « ${task.learner.name} »`}
          action="Tout effacer"
          onConfirm={() => memberRoutes.$delete({ param: paramOf(task.learner) }).then(done)}
          onClose={close}
        >
          Son nom et tout son travail seront effacés du serveur, sans retour possible. Exporte-les d’abord si
          tu veux en garder une copie.
        </Confirm>
      )}
    </>
  )
}

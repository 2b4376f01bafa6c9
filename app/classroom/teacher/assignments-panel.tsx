import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Assignment } from '../../../server/api'
import { useCourse } from '../../site/course'
import { Dialog } from '../../ui/dialog'
import { counted } from '../../ui/french'
import { dueText, fieldDate } from '../dates'
import { Confirm, Field, Form } from '../forms'
import { request } from '../request'

function AssignmentForm({
  api,
  edited,
  onDone,
}: {
  api: string
  edited?: Assignment
  onDone: () => void
}): ReactNode {
  const { catalog } = useCourse()
  const [exercises, setExercises] = useState(edited?.exercises ?? [])

  function save(value: (name: string) => string): Promise<void> {
    const body = {
      title: value('title'),
      exercises,
      dueAt: value('due') ? new Date(value('due')).getTime() : null,
    }
    return request(`${api}/assignments${edited ? `/${edited.id}` : ''}`, {
      method: edited ? 'PUT' : 'POST',
      body,
    }).then(onDone)
  }

  return (
    <Form
      action={edited ? 'Enregistrer' : 'Donner ce devoir'}
      onSubmit={save}
      others={<small>{counted(exercises.length, 'exercice choisi', 'exercices choisis')}</small>}
    >
      <div className="field-pair">
        <Field label="Titre" name="title" maxLength={60} defaultValue={edited?.title} />
        <Field
          label="Date limite (facultative)"
          name="due"
          type="datetime-local"
          max="9999-12-31T23:59"
          required={false}
          defaultValue={edited?.dueAt ? fieldDate(edited.dueAt) : ''}
        />
      </div>
      <div className="exercise-choices">
        {catalog.tracks.map((track) => (
          <fieldset key={track.id}>
            <legend>{track.title}</legend>
            {track.exercises.map(({ id, title }) => (
              <label key={id} className="class-choice">
                <input
                  type="checkbox"
                  checked={exercises.includes(id)}
                  onChange={({ target }) =>
                    setExercises(
                      target.checked ? [...exercises, id] : exercises.filter((other) => other !== id),
                    )
                  }
                />
                {title}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
    </Form>
  )
}

interface Props {
  api: string
  assignments: Assignment[]
  onChange: () => void
}

export function AssignmentsPanel({ api, assignments, onChange }: Props): ReactNode {
  const [task, setTask] = useState<
    { kind: 'write'; assignment?: Assignment } | { kind: 'remove'; assignment: Assignment }
  >()
  const close = (): void => setTask(undefined)

  function done(): void {
    close()
    onChange()
  }

  return (
    <>
      <div className="class-actions spread">
        <p>Tes élèves voient leurs devoirs en tête de leur page d’accueil.</p>
        <button className="button primary" onClick={() => setTask({ kind: 'write' })}>
          <Plus />
          Nouveau devoir
        </button>
      </div>
      {assignments.length > 0 && (
        <ul className="class-card class-rows">
          {assignments.map((assignment) => (
            <li key={assignment.id}>
              <span>
                <strong>{assignment.title}</strong>
                <small>
                  {counted(assignment.exercises.length, 'exercice')} · {dueText(assignment.dueAt)}
                </small>
              </span>
              <button className="button small" onClick={() => setTask({ kind: 'write', assignment })}>
                Modifier
              </button>
              <button className="button small danger" onClick={() => setTask({ kind: 'remove', assignment })}>
                Retirer
              </button>
            </li>
          ))}
        </ul>
      )}
      {task?.kind === 'write' && (
        <Dialog title={task.assignment ? 'Modifier le devoir' : 'Nouveau devoir'} onClose={close}>
          <AssignmentForm api={api} edited={task.assignment} onDone={done} />
        </Dialog>
      )}
      {task?.kind === 'remove' && (
        <Confirm
          title={`Retirer « ${task.assignment.title} »`}
          action="Retirer le devoir"
          onConfirm={() =>
            request(`${api}/assignments/${task.assignment.id}`, { method: 'DELETE' }).then(done)
          }
          onClose={close}
        >
          Le travail des élèves sur ces exercices est conservé.
        </Confirm>
      )}
    </>
  )
}

import { useEffect, useState, type ReactNode } from 'react'
import type { LearnerStatus } from '../../../server/api'
import { useCourse } from '../../site/course'
import { useProgress } from '../../storage/use-progress'
import { counted } from '../../ui/french'
import { Field, Form, NameField } from '../forms'
import { messageOf, request } from '../request'
import { ExportButton } from './export-button'
import { useServerLink } from './server-link'
import { newToken, storedSession } from './session'

/** What a code opens: a class to join, or a learner's own account. */
interface Found {
  code: string
  kind: 'class' | 'personal'
  name: string
}

async function lookUp(code: string, token: string): Promise<Found> {
  return { ...(await request<Found>('api/code', { token, body: { code } })), code }
}

function AdoptionChoice({ exercises }: { exercises: number }): ReactNode {
  const [discarding, setDiscarding] = useState(false)
  return (
    <fieldset className="class-notice">
      <legend>
        Ce navigateur contient déjà du travail, sur {counted(exercises, 'exercice')}. Est-ce le tien ?
      </legend>
      <label className="class-choice">
        <input type="radio" name="work" value="adopt" required onChange={() => setDiscarding(false)} />
        Oui, l’ajouter à mon compte
      </label>
      <label className="class-choice">
        <input type="radio" name="work" value="erase" required onChange={() => setDiscarding(true)} />
        Non, l’effacer de ce navigateur
      </label>
      {discarding && (
        <>
          <p>Son auteur n’en a peut-être pas d’autre copie.</p>
          <ExportButton />
        </>
      )}
    </fieldset>
  )
}

export function JoinForm({ code: linked }: { code?: string }): ReactNode {
  const { store, storageName } = useCourse()
  const [, link] = useServerLink()
  // The same through retries: if an answer is lost, the server knows who is asking again.
  const [freshToken] = useState(newToken)
  const [found, setFound] = useState<Found>()
  const [linkFault, setLinkFault] = useState<string>()
  const loaded = useProgress((state) => state.loaded)
  const begun = useProgress(
    ({ records, drafts }) => new Set([...records, ...drafts].map(({ exercise }) => exercise)).size,
  )

  useEffect(() => {
    if (linked) lookUp(linked, freshToken).then(setFound, (error: unknown) => setLinkFault(messageOf(error)))
  }, [linked, freshToken])

  async function enter({ code, kind }: Found, name: string, adopting: boolean): Promise<void> {
    const token = adopting ? link.token() : freshToken
    const answer = await request<{ code?: string }>(kind === 'class' ? 'api/join' : 'api/resume', {
      token,
      body: { code, name },
    })
    const { member } = await request<LearnerStatus>('api/me', { token })
    const session = { token, member, code: answer.code ?? code.trim().toUpperCase() }
    location.replace('#/@classe')
    if (adopting) link.adopt(session)
    else await store.erase(() => storedSession(storageName).write(session))
  }

  if (!found || !loaded) {
    return (
      <Form
        key="code"
        action="Continuer"
        onSubmit={(value) => {
          setLinkFault(undefined)
          return lookUp(value('code'), freshToken).then(setFound)
        }}
      >
        {linkFault && (
          <p role="alert" className="class-notice bad">
            {linkFault}
          </p>
        )}
        <Field
          label="Code"
          name="code"
          help="Celui de ta classe, ou ton code personnel si tu l’as déjà rejointe."
          className="field class-code"
          autoCapitalize="characters"
          spellCheck={false}
        />
      </Form>
    )
  }
  return (
    <Form
      key="name"
      action={found.kind === 'class' ? 'Rejoindre la classe' : 'Retrouver mon travail'}
      onSubmit={(value) => enter(found, value('name'), begun > 0 && value('work') === 'adopt')}
      others={
        <button type="button" className="button quiet" onClick={() => setFound(undefined)}>
          {found.kind === 'class' ? 'J’ai un code personnel' : 'Ce n’est pas moi'}
        </button>
      }
    >
      <h2>{found.kind === 'class' ? found.name : `Bonjour, ${found.name}`}</h2>
      {found.kind === 'class' && (
        <NameField label="Ton nom" help="Celui sous lequel ton enseignant te reconnaîtra." />
      )}
      {begun > 0 && <AdoptionChoice exercises={begun} />}
    </Form>
  )
}

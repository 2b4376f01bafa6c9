import { useEffect, useState, type ReactNode } from 'react'
import { storedSession } from '../../../site/class-session'
import { useCourse } from '../../../site/course'
import { useProgress } from '../../../site/use-progress'
import { counted } from '../../../ui/french'
import { Field, Form, NameField } from '../forms'
import { type Answer, answerOf, type Api, apiFor, isUnauthorized, messageOf } from '../request'
import { storedJoining } from '../stored-values'
import { ExportButton } from './export-button'
import { newToken } from './server-link'
import { useServerLink } from './use-server-link'

/** What a code opens: a class to join, or a learner's own account. */
type Found = Answer<Api['code']['$post']> & { code: string }

async function lookUp(code: string, token: string): Promise<Found> {
  return { ...(await answerOf(apiFor(token).code.$post({ json: { code } }))), code }
}

/** The account that an earlier request made, if only its answer was lost. */
async function accountMade(storageName: string): Promise<Found | undefined> {
  const token = storedJoining(storageName).get()
  if (!token) return undefined
  try {
    const { member, code } = await answerOf(apiFor(token).me.$get())
    return member && code ? { code, kind: 'personal', name: member.name } : undefined
  } catch (error) {
    if (isUnauthorized(error)) return undefined
    throw error
  }
}

async function resume(code: string, token: string): Promise<string> {
  await apiFor(token).resume.$post({ json: { code } })
  return code.trim().toUpperCase()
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
    accountMade(storageName)
      .then((made) => made ?? (linked ? lookUp(linked, freshToken) : undefined))
      .then(
        (opened) => opened && setFound(opened),
        (error: unknown) => setLinkFault(messageOf(error)),
      )
  }, [linked, freshToken, storageName])

  async function join(code: string, name: string, token: string): Promise<string> {
    const joining = storedJoining(storageName)
    const earlier = joining.get()
    if (earlier && earlier !== token) {
      const made = await accountMade(storageName)
      if (made?.name === name.trim()) return resume(made.code, token)
    }
    joining.set(token)
    return (await answerOf(apiFor(token).join.$post({ json: { code, name } }))).code
  }

  async function enter({ code, kind }: Found, name: string, adopting: boolean): Promise<void> {
    const token = adopting ? link.token() : freshToken
    const personal = await (kind === 'class' ? join(code, name, token) : resume(code, token))
    const { member } = await answerOf(apiFor(token).me.$get())
    const session = { token, member, code: personal }
    storedJoining(storageName).set(undefined)
    location.replace('#/@classe')
    if (adopting) link.adopt(session)
    else await store.erase(() => storedSession(storageName).set(session))
  }

  function goBack(): void {
    if (found?.kind === 'personal') storedJoining(storageName).set(undefined)
    setFound(undefined)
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
        <button type="button" className="button quiet" onClick={goBack}>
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

import type { ReactNode } from 'react'
import { PageHeading } from '../../ui/page-heading'
import { Field, Form } from '../forms'
import { request } from '../request'

function AccountPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="classroom">
      <div className="class-column slim">
        <div>
          <p className="eyebrow">Espace enseignant</p>
          <PageHeading>{title}</PageHeading>
        </div>
        <div className="class-card">{children}</div>
      </div>
    </main>
  )
}

const newPassword = (
  <Field
    label="Mot de passe"
    name="password"
    type="password"
    autoComplete="new-password"
    minLength={10}
    help="10 caractères au moins."
  />
)

/** The link's token does not stay in the browser's history. */
function goHome(): void {
  location.replace('#/@enseignant')
}

export function SignUp({ token }: { token: string }): ReactNode {
  const submit = (value: (name: string) => string): Promise<void> =>
    request('api/teacher/sign-up', {
      body: { token, name: value('name'), email: value('email'), password: value('password') },
    }).then(goHome)
  return (
    <AccountPage title="Créer ton compte">
      <Form
        action="Créer mon compte"
        onSubmit={submit}
        others={<a href="#/@enseignant">J’ai déjà un compte</a>}
      >
        <Field label="Nom" name="name" autoComplete="name" maxLength={60} />
        <Field
          label="Adresse e-mail"
          name="email"
          type="email"
          autoComplete="username"
          help="Elle sert d’identifiant : aucun message n’y est envoyé."
        />
        {newPassword}
      </Form>
    </AccountPage>
  )
}

export function SignIn({ onDone }: { onDone: () => void }): ReactNode {
  const submit = (value: (name: string) => string): Promise<void> =>
    request('api/teacher/sign-in', { body: { email: value('email'), password: value('password') } }).then(
      onDone,
    )
  return (
    <AccountPage title="Connexion">
      <Form action="Me connecter" onSubmit={submit}>
        <Field label="Adresse e-mail" name="email" type="email" autoComplete="username" />
        <Field label="Mot de passe" name="password" type="password" autoComplete="current-password" />
      </Form>
      <small>
        Pas de compte ? Demande une invitation à un collègue ; le premier lien s’affiche au démarrage du
        serveur. Mot de passe oublié ? Relance le serveur avec <code>--reset</code> suivi de ton adresse.
      </small>
    </AccountPage>
  )
}

export function NewPassword({ token }: { token: string }): ReactNode {
  return (
    <AccountPage title="Nouveau mot de passe">
      <Form
        action="Changer le mot de passe"
        onSubmit={(value) =>
          request('api/teacher/password', { body: { token, password: value('password') } }).then(goHome)
        }
      >
        {newPassword}
      </Form>
    </AccountPage>
  )
}

import { CloudOff, TriangleAlert, UsersRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { useServerLink } from './server-link'

export function HeaderLink(): ReactNode {
  const [{ session, contact }] = useServerLink()
  const name = session?.member?.name
  const away = name !== undefined && contact === 'away'
  return (
    <a
      className="button quiet class-link"
      href="#/@classe"
      title={away ? 'Serveur injoignable : ton travail partira plus tard' : undefined}
    >
      {away ? <CloudOff /> : <UsersRound />}
      <span>{name ?? 'Rejoindre une classe'}</span>
    </a>
  )
}

/** Only for what will not mend by itself: a server that is away is no cause for alarm. */
export function SyncAlert(): ReactNode {
  const [{ session, contact, refusal }] = useServerLink()
  if (!session?.member || (contact !== 'revoked' && !refusal)) return null
  return (
    <div role="alert" className="failure banner">
      <TriangleAlert />
      <p>
        <strong>Ton travail reste dans ce navigateur, mais n’est plus envoyé.</strong>{' '}
        {contact === 'revoked' ? 'Ton code personnel a été remplacé, ou ton compte effacé.' : refusal}
      </p>
      <a className="button" href="#/@classe">
        Voir ma classe
      </a>
    </div>
  )
}

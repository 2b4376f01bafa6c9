import { nanoid } from 'nanoid'
import type { Draft } from '../../../../progress/drafts'
import type { Membership } from '../../../../server/api'
import { stored, type Stored } from '../stored'

export interface Session {
  token: string
  /** As last heard, so that the page shows it without the server. Absent for a visitor. */
  member?: Membership
  code?: string
}

/** For each draft, the version on which this browser and the server last agreed. */
export type Agreed = Record<string, Draft['version']>

export function newToken(): string {
  return nanoid(32)
}

export function storedSession(storageName: string): Stored<Session> {
  return stored(`${storageName}:class-session-1`)
}

/** The token of a request to join whose answer has not come. The server may have made the account all the same. */
export function storedJoining(storageName: string): Stored<string | null> {
  return stored(`${storageName}:class-joining-1`)
}

export function storedAgreement(storageName: string): Stored<Agreed> {
  return stored(`${storageName}:class-drafts-1`)
}

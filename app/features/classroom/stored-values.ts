import type { Draft } from '../../../progress/drafts'
import { stored, type Stored } from '../../storage/stored'

/** For each draft, the version on which this browser and the server last agreed. */
export type Agreed = Record<string, Draft['version']>

export function storedAgreement(storageName: string): Stored<Agreed> {
  return stored(`${storageName}:class-drafts-1`)
}

/** The token of a request to join whose answer has not come. The server may have made the account all the same. */
export function storedJoining(storageName: string): Stored<string> {
  return stored(`${storageName}:class-joining-1`)
}

/** Whether a teacher was signed in when this browser last asked: their cookie is hidden from the page. */
export function storedTeaching(storageName: string): Stored<boolean> {
  return stored(`${storageName}:class-teacher-1`)
}

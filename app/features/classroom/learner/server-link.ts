import { useSyncExternalStore } from 'react'
import type { LearnerStatus } from '../../../../server/api'
import { useCourse, type Course } from '../../../site/course'
import { isUnauthorized, Refusal, request } from '../request'
import { createExchange, type Call, type Exchange } from './exchange'
import { newToken, storedAgreement, storedSession, type Agreed, type Session } from '../../../site/class-session'

/** The server's latest word on the learner's claims. */
type Findings = Pick<LearnerStatus, 'verifications' | 'refuted'> & Partial<Pick<LearnerStatus, 'answers'>>

export interface LinkState extends Findings {
  session?: Session
  /** `revoked`: the teacher reissued the code, or erased the learner. */
  contact: 'unknown' | 'online' | 'away' | 'revoked'
  /** Why the server, though there, did not take the work. */
  refusal?: string
  /** When a draft last came from another device, by exercise. */
  arrivals: Record<string, number>
}

export interface ServerLink {
  state(): LinkState
  subscribe(listener: () => void): () => void
  /** This browser's token, made on first use. */
  token(): string
  /** Takes on an identity, with the work that the browser holds. */
  adopt(session: Session): void
  /** Ends after an exchange that began after the call, whether or not the server answered. */
  flush(): Promise<void>
  unsent: Exchange['unsent']
  withheld: Exchange['withheld']
}

const delays = { record: 250, draft: 2_000, verdict: 700, idle: 15_000, away: 4_000 }

/** Works beside the page, which never waits for it. */
function createServerLink({ store, storageName }: Course): ServerLink {
  const sessions = storedSession(storageName)
  const agreements = storedAgreement(storageName)
  const listeners = new Set<() => void>()
  let state: LinkState = {
    session: sessions.read(),
    contact: 'unknown',
    verifications: {},
    refuted: [],
    arrivals: {},
  }
  let agreed: Agreed = agreements.read() ?? {}
  let exchange = newExchange()
  let latest = Promise.resolve()
  let next: Promise<void> | undefined
  let timer: { id: ReturnType<typeof setTimeout>; at: number } | undefined

  function newExchange(): Exchange {
    return createExchange(store, call, agreed)
  }

  function update(changes: Partial<LinkState>): void {
    state = { ...state, ...changes }
    for (const listener of listeners) listener()
  }

  function keep(session: Session): void {
    if (JSON.stringify(session) === JSON.stringify(state.session) || store.erased()) return
    sessions.write(session)
    update({ session })
  }

  function token(): string {
    if (!state.session) keep(sessions.read() ?? { token: newToken() })
    return state.session?.token ?? ''
  }

  function call<Answer>(...[url, body]: Parameters<Call>): Promise<Answer> {
    if (store.erased()) return Promise.reject(new Error('The learner has left'))
    return request<Answer>(url, { body, token: token() })
  }

  async function status(): Promise<LearnerStatus> {
    try {
      return await call('api/me')
    } catch (error) {
      if (!isUnauthorized(error) || state.session?.member) throw error
      await call('api/visit', {})
      return call('api/me')
    }
  }

  async function synchronize(): Promise<void> {
    const { loaded, records } = store.state()
    const succeeded = (): boolean =>
      records.some((record) => record.kind === 'attempt' && record.status === 'passed')
    if (!loaded || store.erased() || !(state.session || succeeded())) return
    const begunWith = exchange
    try {
      const first = await status()
      const { member, version } = first
      // The answer is about whoever was here before.
      if (exchange !== begunWith) return
      keep({ ...state.session, token: token(), member, code: first.code ?? state.session?.code })
      const before = exchange.unsent()
      const drafts = await exchange.run(version, Boolean(member))
      if (store.erased()) return
      if (member) agreements.write(agreed)
      const { verifications, refuted, answers, waiting } = exchange.unsent() < before ? await status() : first
      const arrivals = Object.fromEntries(drafts.map(({ exercise }) => [exercise, Date.now()]))
      update({
        contact: 'online',
        refusal: undefined,
        verifications,
        refuted,
        answers,
        arrivals: { ...state.arrivals, ...arrivals },
      })
      schedule(waiting ? delays.verdict : delays.idle)
    } catch (error) {
      if (exchange !== begunWith) return
      if (isUnauthorized(error)) update({ contact: 'revoked' })
      else if (error instanceof Refusal) update({ contact: 'online', refusal: error.message })
      else update({ contact: 'away' })
      schedule(error instanceof Refusal ? delays.idle : delays.away)
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer?.id)
    timer = undefined
    next ??= latest = latest.then(() => {
      next = undefined
      return synchronize()
    })
    return next
  }

  function schedule(delay: number): void {
    const at = performance.now() + delay
    if (timer && timer.at <= at) return
    clearTimeout(timer?.id)
    timer = { id: setTimeout(flush, delay), at }
  }

  function become(session: Session | undefined): void {
    exchange = newExchange()
    update({ session, contact: 'unknown', refusal: undefined })
    // Not at once: when another tab is erasing this browser's work, that news may be just behind.
    schedule(delays.record)
  }

  let seen = store.state()
  store.subscribe(() => {
    const { records, drafts, loaded } = store.state()
    if (records !== seen.records || loaded !== seen.loaded) schedule(delays.record)
    else if (drafts !== seen.drafts && state.session?.member) schedule(delays.draft)
    seen = store.state()
  })
  window.addEventListener('storage', ({ key }) => key === sessions.key && become(sessions.read()))
  addEventListener('online', () => void flush())
  // Also on leaving: it may be the last chance to send the latest keys.
  document.addEventListener('visibilitychange', () => void flush())
  schedule(0)

  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    token,
    adopt(session) {
      if (session.member?.name !== state.session?.member?.name) agreements.write((agreed = {}))
      sessions.write(session)
      become(session)
    },
    flush,
    unsent: () => exchange.unsent(),
    withheld: () => exchange.withheld(),
  }
}

const links = new Map<string, ServerLink>()

export function serverLink(course: Course): ServerLink {
  const link = links.get(course.storageName) ?? createServerLink(course)
  links.set(course.storageName, link)
  return link
}

export function useServerLink(): [LinkState, ServerLink] {
  const link = serverLink(useCourse())
  return [useSyncExternalStore(link.subscribe, link.state), link]
}

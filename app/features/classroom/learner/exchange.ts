import { draftKey, sameVersion, type Draft } from '../../../../progress/drafts'
import type { ProgressRecord } from '../../../../progress/records'
import type { ProgressStore } from '../../../storage/progress-store'
import { answerOf, type Api } from '../request'
import type { Agreed } from '../stored-values'

type Item = ProgressRecord | Draft

export interface Exchange {
  /** Sends what the server lacks, then fetches what this browser lacks. Gives the drafts that came. */
  run(version: number, member: boolean): Promise<Draft[]>
  /** How many records and drafts the server is not known to hold, and could. */
  unsent(): number
  /** Those that it will never hold: they are too long, or it refused them. */
  withheld(): Item[]
}

// A character takes up to three bytes, and the server takes 4 MB.
const batch = { items: 100, characters: 300_000, itemBytes: 3_000_000 }

const fitting = new WeakMap<Item, boolean>()

function fits(item: Item): boolean {
  if (!fitting.has(item)) {
    const text = JSON.stringify(item)
    fitting.set(item, 3 * text.length <= batch.itemBytes || new Blob([text]).size <= batch.itemBytes)
  }
  return fitting.get(item)!
}

function batchesOf(items: Item[]): Item[][] {
  const batches: Item[][] = []
  let room = 0
  for (const item of items) {
    const size = JSON.stringify(item).length
    if (size > room || batches.at(-1)?.length === batch.items) {
      batches.push([])
      room = batch.characters
    }
    batches.at(-1)?.push(item)
    room -= size
  }
  return batches
}

/**
 * Compares the browser's work with the server's list of what it holds. Nothing is marked as sent, so a lost answer,
 * a second tab or a restored back-up all come right at the next run.
 */
export function createExchange(
  store: Pick<ProgressStore, '$state' | 'add'>,
  api: () => Api,
  agreed: Agreed,
): Exchange {
  let held = { version: -1, records: new Set<string>(), drafts: { ...agreed } }
  const refused = new WeakSet<Item>()

  async function list(): Promise<void> {
    const index = await answerOf(api().me.work.$get())
    held = { ...index, records: new Set(index.records) }
  }

  function outgoing(): Item[] {
    const { records, drafts } = store.$state.get()
    return [
      ...records.filter(({ id }) => !held.records.has(id)),
      ...drafts.filter((draft) => {
        const theirs = held.drafts[draftKey(draft)]
        return (
          !theirs ||
          !(sameVersion(draft.version, theirs) || sameVersion(draft.version, agreed[draftKey(draft)]))
        )
      }),
    ]
  }

  function sendable(item: Item): boolean {
    return !refused.has(item) && fits(item)
  }

  async function send(items: Item[]): Promise<void> {
    const drafts = items.filter((item) => 'version' in item)
    const unchanged = (draft: Draft): boolean =>
      sameVersion(held.drafts[draftKey(draft)], agreed[draftKey(draft)])
    const json = {
      sentAt: Date.now(),
      records: items.filter((item) => 'id' in item),
      // A draft names only its last parent, yet it follows from the agreed one, however many edits lie between.
      drafts: drafts.map((draft) =>
        unchanged(draft) ? { ...draft, parent: agreed[draftKey(draft)] ?? draft.parent } : draft,
      ),
    }
    const receipt = await answerOf(api().me.work.$post({ json }))
    // Otherwise the server had more than was known, and its list must be read again.
    held.version = receipt.version === held.version + 1 && drafts.every(unchanged) ? receipt.version : -1
    for (const item of items) {
      if (receipt.refused.includes('id' in item ? item.id : draftKey(item))) refused.add(item)
      else if ('id' in item) held.records.add(item.id)
      else held.drafts[draftKey(item)] = agreed[draftKey(item)] = item.version
    }
  }

  function ownDraft(key: string): Draft | undefined {
    return store.$state.get().drafts.find((draft) => draftKey(draft) === key)
  }

  function untouched(key: string): boolean {
    const own = ownDraft(key)
    return !own || sameVersion(own.version, agreed[key])
  }

  async function fetchMissing(): Promise<Draft[]> {
    const own = new Set(store.$state.get().records.map(({ id }) => id))
    const ids = [...held.records].filter((id) => !own.has(id))
    for (const [key, version] of Object.entries(held.drafts))
      if (sameVersion(ownDraft(key)?.version, version)) agreed[key] = version
    const keys = Object.keys(held.drafts).filter(
      (key) => untouched(key) && !sameVersion(ownDraft(key)?.version, held.drafts[key]),
    )
    const arrived: Draft[] = []
    while (ids.length + keys.length > 0) {
      const wanted = { records: ids.splice(0, batch.items), drafts: keys.splice(0, batch.items) }
      const { records, drafts } = await answerOf(api().me.work.read.$post({ json: wanted }))
      // One that was edited meanwhile is sent first, at the next run.
      const taken = drafts.filter((draft) => untouched(draftKey(draft)))
      const following = taken.map((draft) => {
        const before = ownDraft(draftKey(draft))
        return before ? { ...draft, parent: before.version } : draft
      })
      store.add({ records, drafts: following })
      for (const draft of taken) held.drafts[draftKey(draft)] = agreed[draftKey(draft)] = draft.version
      // An older one, as after a restored back-up, has not replaced the learner's.
      arrived.push(...taken.filter((draft) => sameVersion(ownDraft(draftKey(draft))?.version, draft.version)))
    }
    return arrived
  }

  return {
    async run(version, member) {
      if (version !== held.version) await list()
      const offered = outgoing().filter((item) => member || ('status' in item && item.status === 'passed'))
      for (const items of batchesOf(offered.filter(sendable))) await send(items)
      if (!member) return []
      if (held.version < 0) await list()
      return fetchMissing()
    },
    unsent: () => outgoing().filter(sendable).length,
    withheld: () => outgoing().filter((item) => !sendable(item)),
  }
}

import pLimit from 'p-limit'

export type Progress = (done: number, total: number) => void

/** Maps in order, with at most `count` items under way. After a failure, no other item starts. */
export async function mapLimited<Item, Result>(
  items: Iterable<Item>,
  count: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(count)
  try {
    return await Promise.all([...items].map((item) => limit(work, item)))
  } finally {
    limit.clearQueue()
  }
}

const minute = 60_000

/** A due date is set and shown to the minute: 18:00:59 is still « 18:00 ». */
export function isLate(at: number, dueAt: number): boolean {
  return at >= (Math.floor(dueAt / minute) + 1) * minute
}

/**
 * By exercise. One that is set twice has the later date, and an assignment with no date lifts the dates of those given
 * before it, which makes it a catch-up. A list for practice, given in September, lifts nothing that comes after.
 */
export function dueDates(
  assignments: { exercises: string[]; dueAt: number | null; givenAt: number }[],
): Map<string, number> {
  const dates = new Map<string, number>()
  for (const { exercises, dueAt } of assignments.toSorted((a, b) => a.givenAt - b.givenAt)) {
    for (const id of exercises) {
      const before = dates.get(id)
      if (dueAt !== null) dates.set(id, Math.max(dueAt, before ?? 0))
      else if (before !== undefined) dates.set(id, Infinity)
    }
  }
  return dates
}

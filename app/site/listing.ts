import { groups } from 'd3-array'
import type { ExerciseSummary, Level, Track } from '../../course/site/site-data'
import type { Progress } from '../../progress/merge'
import type { CurrentId, Standing } from '../../progress/standing'

export type ExerciseState = 'new' | 'started' | 'solved'

export interface Entry {
  exercise: ExerciseSummary
  track: Track
  /** From 1, within its track. */
  rank: number
  state: ExerciseState
  /** When the learner last worked on it. */
  touched?: number
  words: string
}

export interface Filters {
  search: string
  level?: Level
  state?: ExerciseState
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replace(/['’]/g, ' ')
}

export function listEntries(
  tracks: Track[],
  progress: Progress,
  standings: Map<string, Standing>,
  currentId: CurrentId,
): Entry[] {
  const times = new Map<string, number>()
  for (const { exercise, at } of [...progress.records, ...progress.drafts]) {
    times.set(currentId(exercise), Math.max(at, times.get(currentId(exercise)) ?? 0))
  }
  return tracks.flatMap((track) =>
    track.exercises.map((exercise, index): Entry => {
      const touched = times.get(exercise.id)
      const unsolved = touched === undefined ? 'new' : 'started'
      const state = standings.get(exercise.id)?.solved ? 'solved' : unsolved
      const words = fold(`${exercise.title} ${exercise.category ?? ''} ${exercise.level} ${exercise.id}`)
      return { exercise, track, rank: index + 1, state, touched, words }
    }),
  )
}

export function matching(entries: Entry[], { search, level, state }: Filters): Entry[] {
  const terms = fold(search).split(/\s+/)
  return entries.filter(
    (entry) =>
      (!level || entry.exercise.level === level) &&
      (!state || entry.state === state) &&
      terms.every((term) => entry.words.includes(term)),
  )
}

/** The exercise last worked on or, if it is solved, the next one that is not. */
export function entryToResume(entries: Entry[]): Entry | undefined {
  const latest = entries.reduce(
    (best, entry, index) => ((entry.touched ?? 0) > (entries[best]?.touched ?? 0) ? index : best),
    0,
  )
  return [...entries.slice(latest), ...entries].find((entry) => entry.state !== 'solved')
}

export function categoriesOf(entries: Entry[]): [name: string, Entry[]][] {
  const others = entries.some(({ exercise }) => exercise.category) ? 'Autres exercices' : 'Tous les exercices'
  return groups(entries, ({ exercise }) => exercise.category ?? others)
}

export function solvedIn(entries: Entry[]): number {
  return entries.filter(({ state }) => state === 'solved').length
}

/** Nothing unless each has a duration: a part of the total would pass for the whole. */
export function minutesOf(entries: Entry[]): number {
  if (!entries.every(({ exercise }) => exercise.minutes)) return 0
  return entries.reduce((total, { exercise }) => total + (exercise.minutes ?? 0), 0)
}

import { basename, relative, sep } from 'node:path'
import { cachedJson, codeDigest } from '../system/cache'
import { checkSolutions } from '../check/solutions'
import { mapLimited, type Progress } from '../system/concurrency'
import { CourseFiles, isInside } from '../folder/files'
import { Problems, tidyProblems } from '../problems'
import type { RunnerPool } from '../suite/runner-pool'
import type { AuthorProblem } from '../site/site-data'
import { type CourseData, courseData } from '../site/course-data'
import { type CollectedVariant, type ExerciseData, exerciseData } from '../site/exercise-data'

/** A course under its author's hands: it knows what each save leaves to do again. Exercises go by their folder. */
export class LiveCourse {
  private readonly known = new Map<string, ExerciseData>()
  /** Shown as they were until they are read again: a shared file has changed since. */
  private readonly stale = new Set<string>()
  /** The problems of starters and wrong solutions, kept until the next proof so that they don't blink. */
  private readonly proofs = new Map<string, { of: ExerciseData; problems: AuthorProblem[] }>()

  constructor(
    private readonly root: string,
    private readonly pool: RunnerPool,
    private readonly events: string,
  ) {}

  get folders(): string[] {
    return [...this.known.keys()]
  }

  /** The exercise that has this file in the site. */
  ownerOf(url: string): string | undefined {
    return this.folders.find((folder) => this.known.get(folder)?.site.has(url))
  }

  /** Takes note of saved, new or deleted paths, and gives the exercises that hold them. */
  touch(paths: string[]): string[] {
    const { folders } = this
    const owners = new Set<string>()
    let shared = false
    for (const path of paths) {
      const owner = folders.find((folder) => isInside(folder, path))
      if (owner) owners.add(owner)
      const isIntroduction =
        relative(this.root, path).split(sep).length <= 2 && basename(path) === 'README.md'
      // Code and text belong to their own folder; an image or `lib/` may serve any exercise.
      shared ||= owner ? !/\.(md|ts|py)$/.test(path) : !isIntroduction
    }
    if (shared) for (const folder of folders) this.stale.add(folder)
    for (const owner of owners) {
      this.known.delete(owner)
      this.stale.delete(owner)
    }
    return [...owners]
  }

  /** Reads the exercises that are new or were touched, and takes the others as they are known. */
  async read(onProgress?: Progress): Promise<Omit<CourseData, 'precompiled'>> {
    const preview = { events: this.events, known: this.known }
    const { catalog, site, problems } = await courseData(this.root, this.pool, { onProgress, preview })
    const proved = new Map(
      [...this.known].map(([folder, { identity }]) => [identity.id, this.proofs.get(folder)?.problems ?? []]),
    )
    for (const track of catalog.tracks) {
      track.exercises = track.exercises.map((summary) => {
        const all = tidyProblems([...(summary.problems ?? []), ...(proved.get(summary.id) ?? [])])
        return all.length > 0 ? { ...summary, problems: all } : summary
      })
    }
    return { catalog, site, problems: tidyProblems([...problems, ...[...proved.values()].flat()]) }
  }

  /** Reads again those that are stale. It starts no other once `interrupted`, and tells whether it read any. */
  reread(folders: string[], interrupted: () => boolean): Promise<boolean> {
    const context = { files: new CourseFiles(this.root), pool: this.pool, preview: true, solutions: true }
    const stale = folders.filter((folder) => this.stale.has(folder))
    return this.each(stale, interrupted, async (folder, { identity }) => {
      this.known.set(folder, await exerciseData(identity, context))
      this.stale.delete(folder)
    })
  }

  /** Runs the starters and wrong solutions of those that were read since their last proof, in the same way. */
  prove(folders: string[], interrupted: () => boolean): Promise<boolean> {
    const unproved = folders.filter((folder) => this.proofs.get(folder)?.of !== this.known.get(folder))
    return this.each(unproved, interrupted, async (folder, data) => {
      const found = await Promise.all(data.collected.map((item) => this.solutionProblems(item)))
      this.proofs.set(folder, { of: data, problems: found.flat() })
    })
  }

  private async each(
    folders: string[],
    interrupted: () => boolean,
    work: (folder: string, data: ExerciseData) => Promise<void>,
  ): Promise<boolean> {
    await mapLimited(folders, this.pool.size, async (folder) => {
      const data = this.known.get(folder)
      if (data && !interrupted()) await work(folder, data)
    })
    return folders.length > 0
  }

  private solutionProblems({ variant, suite }: CollectedVariant): Promise<AuthorProblem[]> {
    return cachedJson(
      ['solutions', codeDigest(), suite, variant.starter, variant.wrong.map(({ source }) => source)],
      async () => {
        const problems = new Problems()
        await this.pool.use(suite.language, (runner) => checkSolutions(runner, suite, variant, problems))
        return problems.list
      },
      (problems) => problems.length === 0,
    )
  }
}

import type { LanguageId } from './language-ids'

/** Sources by path, relative to the language's folder: `visible.test.ts`, `tarifs.json`, `../../lib/llm.ts`. */
export type Files = Record<string, string>

/** In the order in which they run. */
export const stageNames = ['visible', 'hidden', 'secret'] as const

export type Stage = (typeof stageNames)[number]

export interface Audience {
  /** What a learner is shown of the stage's tests: their code and values, their titles and hints, or nothing. */
  learnerSees: 'everything' | 'titles' | 'nothing'
  /** The page downloads the stage and runs it. XP follow these stages. */
  inPage: boolean
}

export const audiences: Record<Stage, Audience> = {
  visible: { learnerSees: 'everything', inPage: true },
  hidden: { learnerSees: 'titles', inPage: true },
  secret: { learnerSees: 'nothing', inPage: false },
}

export interface TestFile {
  path: string
  /** The file itself, and what it imports that `support` lacks. */
  files: Files
}

/** One language of one exercise, before its tests are collected. It never holds a solution. */
export interface SuiteSources {
  language: LanguageId
  /** Seconds per test. */
  timeout: number
  /** What the starter, the reference and the visible tests import. */
  support: Files
  visible: TestFile
  hidden?: TestFile
  secret?: TestFile
  /** What the runner that collected the tests compiled, by path. It holds for that build of the runner alone. */
  precompiled?: Files
}

export interface PlannedTest {
  /** In full: `describe › test`, with the values of a case. */
  title: string
  /** For a case of `each` or `parametrize`: the title that its cases share, and its rank from 1. */
  group?: {
    title: string
    /** The title as it stands in the file, when it has placeholders: `refuse %s`. */
    written?: string
    index: number
    count: number
  }
  /** Its file declares it skipped. */
  skipped: boolean
  /** First and last line in its file. Cases of one group share them. */
  lines: [first: number, last: number]
  hint?: string
}

export interface PlannedFile extends TestFile {
  tests: PlannedTest[]
}

/** Sources and the tests that the reference collects from them: what a run is held to. */
export interface Suite extends SuiteSources {
  visible: PlannedFile
  hidden?: PlannedFile
  secret?: PlannedFile
}

export interface StageFile<File> {
  stage: Stage
  file: File
}

/** The stages that a suite has, in the order in which they run. */
export function stagesOf<File>(suite: { visible: File; hidden?: File; secret?: File }): StageFile<File>[] {
  return stageNames.flatMap((stage) => {
    const file = suite[stage]
    return file ? [{ stage, file }] : []
  })
}

/** The stages that the page runs, and that a learner's verdict is made of. */
export function pageStagesOf<File>(suite: { visible: File; hidden?: File }): StageFile<File>[] {
  return stagesOf(suite).filter(({ stage }) => audiences[stage].inPage)
}

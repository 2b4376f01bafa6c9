import { createContext } from 'react'
import type { Position } from '../../../runner/verdict/problem'
import type { Files } from '../../../runner/suite'
import type { Outcome } from '../../session/use-run'

/** The files as they were run, for quoting a line and going to it. */
export interface Sources {
  files: Files
  /** Those that the editor can show. */
  tabs: string[]
  open: (position: Position) => void
}

export const SourcesContext = createContext<Sources>({ files: {}, tabs: [], open() {} })

/** A line to mark, for as long as the editor holds the `source` that was run. */
export interface Fault {
  line: number
  source: string
}

export function faultIn(file: string, { verdict, source }: Outcome): Fault | undefined {
  const problem = 'problem' in verdict ? verdict.problem : verdict.tests.find((test) => test.problem)?.problem
  const position = problem?.trace?.find((frame) => frame.file === file)
  return position && { line: position.line, source }
}

export function fileName(path: string): string {
  return path.replace(/^(\.\.?\/)+/, '')
}

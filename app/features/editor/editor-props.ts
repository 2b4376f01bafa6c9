import type { Ref } from 'react'
import type { Position } from '../../../runner/verdict/problem'
import type { ExerciseSession } from '../../session/exercise-session'

export interface EditorCommands {
  format(): void
}

/** What the page asks of an editor, whichever it is. */
export interface EditorProps {
  /** An editor calls `runs.prepare` once typing works. Other downloads wait for the runner's. */
  session: ExerciseSession
  /** The path on show. All but the work's files are read-only. */
  file: string
  /** Each new value moves the cursor there. */
  target?: Position
  ref: Ref<EditorCommands>
}

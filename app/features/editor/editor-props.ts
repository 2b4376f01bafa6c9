import type { Ref } from 'react'
import type { Variant } from '../../../course/site/site-data'
import type { Position } from '../../../runner/verdict/problem'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import type { Fault } from '../results/sources'

export interface EditorCommands {
  format(): void
}

/** What the page asks of an editor, whichever it is. */
export interface EditorProps {
  variant: Variant
  draft: OpenDraft
  /** The path on show. All but the solution are read-only. */
  file: string
  /** Each new value moves the cursor there. */
  target?: Position
  fault?: Fault
  /** Call it once typing works. It resolves when the runner has all it needs: other downloads wait for that. */
  onReady: () => Promise<void>
  ref: Ref<EditorCommands>
}

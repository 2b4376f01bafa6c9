import type { editor, IDisposable, Uri } from 'monaco-editor/editor'
import type { Files } from '../../../runner/suite'

export interface Workspace {
  /** The models of the learner's files, by path. */
  work: Map<string, editor.ITextModel>
  /** Every other file that the work may import. */
  files: Files
  uriOf(path: string): Uri
  /** Resolves once the runner is warm. */
  runnerReady: Promise<void>
  /** Says that the language's help could not be downloaded. */
  onFailure(retry: () => void): void
}

/** What Monaco needs to know of a language. Importing its module registers its colouring. */
export interface EditorLanguage {
  canFormat: boolean
  /** Starts completion and diagnostics for one exercise. */
  assist?(workspace: Workspace): IDisposable
}

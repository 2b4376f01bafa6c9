import type { LanguageId } from '../runner/language-ids'
import type { EditorLanguage } from './features/editor/editor-language'
import type { FeedbackLanguage } from './features/feedback/feedback-language'
import { compilerModule } from './session/typescript/compiler-module'

export interface Language {
  name: string
  solutionFile: string
  indent: string
  /** Starts the runner's largest download, ahead of the runner. */
  prefetchRunner?(): void
  loadEditor(): Promise<{ editorLanguage: EditorLanguage }>
  loadFeedback(): Promise<{ feedbackLanguage: FeedbackLanguage }>
}

export const languages: Record<LanguageId, Language> = {
  typescript: {
    name: 'TypeScript',
    solutionFile: 'solution.ts',
    indent: '  ',
    prefetchRunner: () => void compilerModule().catch(() => {}),
    loadEditor: () => import('./features/editor/typescript/typescript-editor'),
    loadFeedback: () => import('./features/feedback/typescript/typescript-feedback'),
  },
  python: {
    name: 'Python',
    solutionFile: 'solution.py',
    indent: '    ',
    loadEditor: () => import('./features/editor/python/python-editor'),
    loadFeedback: () => import('./features/feedback/python/python-feedback'),
  },
}

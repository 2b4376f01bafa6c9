import type { LanguageId } from '../runner/language-ids'
import type { EditorLanguage } from './editor/editor-language'
import type { FeedbackLanguage } from './feedback/feedback-language'

export interface Language {
  name: string
  solutionFile: string
  loadEditor(): Promise<{ editorLanguage: EditorLanguage }>
  loadFeedback(): Promise<{ feedbackLanguage: FeedbackLanguage }>
}

export const languages: Record<LanguageId, Language> = {
  typescript: {
    name: 'TypeScript',
    solutionFile: 'solution.ts',
    loadEditor: () => import('./editor/typescript/typescript-editor'),
    loadFeedback: () => import('./feedback/typescript/typescript-feedback'),
  },
  python: {
    name: 'Python',
    solutionFile: 'solution.py',
    loadEditor: () => import('./editor/python/python-editor'),
    loadFeedback: () => import('./feedback/python/python-feedback'),
  },
}

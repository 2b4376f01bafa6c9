import type { LanguageId } from '../runner/language-ids'
import type { EditorLanguage } from './editor/editor-language'

export interface Language {
  name: string
  solutionFile: string
  loadEditor(): Promise<{ editorLanguage: EditorLanguage }>
}

export const languages: Record<LanguageId, Language> = {
  typescript: {
    name: 'TypeScript',
    solutionFile: 'solution.ts',
    loadEditor: () => import('./editor/typescript/typescript-editor'),
  },
  python: {
    name: 'Python',
    solutionFile: 'solution.py',
    loadEditor: () => import('./editor/python/python-editor'),
  },
}

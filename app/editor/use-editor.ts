import { useCallback } from 'react'
import type { LanguageId } from '../../runner/language-ids'
import { languages } from '../languages'
import { useLoaded, type Loaded } from '../site/use-loaded'
import { usePreference } from '../storage/use-preference'
import { useMedia } from '../ui/use-media'
import type { EditorLanguage } from './editor-language'

type Monaco = [typeof import('./monaco-editor'), { editorLanguage: EditorLanguage }]

const kinds = ['monaco', 'plain'] as const

interface EditorChoice {
  editor: Loaded<Monaco> | { status: 'plain' }
  togglePlain: () => void
}

/** Monaco does not support touch screens: they get the plain editor, until the learner says otherwise. */
export function useEditor(language: LanguageId): EditorChoice {
  const touch = useMedia('(pointer: coarse)')
  const [chosen, choose] = usePreference('editor', kinds)
  const plain = chosen ? chosen === 'plain' : touch
  const monaco = useLoaded(
    useCallback(async (): Promise<Monaco | undefined> => {
      if (plain) return undefined
      const { loadEditor, prefetchRunner } = languages[language]
      if (prefetchRunner) addEventListener('monaco-downloaded', prefetchRunner, { once: true })
      return Promise.all([import('./monaco-editor'), loadEditor()])
    }, [plain, language]),
  )
  const togglePlain = (): void => choose(plain ? 'monaco' : 'plain')
  if (plain) return { editor: { status: 'plain' }, togglePlain }
  if (monaco.status !== 'ready') return { editor: monaco, togglePlain }
  return { editor: monaco.data ? { status: 'ready', data: monaco.data } : { status: 'loading' }, togglePlain }
}

import { useCallback, useEffect } from 'react'
import type { LanguageId } from '../../runner/language-ids'
import { languages } from '../languages'
import { useLoaded, type Loaded } from '../site/use-loaded'
import { usePreference } from '../storage/use-preference'
import { useMedia } from '../ui/use-media'
import type { EditorLanguage } from './editor-language'

type Monaco = [typeof import('./monaco-editor'), { editorLanguage: EditorLanguage }]

const kinds = ['monaco', 'plain'] as const
const downloads = new Map<LanguageId, Promise<Monaco>>()
const downloaded = new Map<LanguageId, Monaco>()

/** Its bytes are in, and compiling and running them will take a while: the network is free for the runner. */
function whenMonacoArrives(listener: () => void): void {
  new PerformanceObserver((list, observer) => {
    const files = list.getEntries() as PerformanceResourceTiming[]
    if (!files.some(({ name, decodedBodySize }) => name.includes('monaco') && decodedBodySize > 1e6)) return
    observer.disconnect()
    listener()
  }).observe({ type: 'resource' })
}

function loadMonaco(language: LanguageId): Promise<Monaco> {
  const { loadEditor, prefetchRunner } = languages[language]
  if (prefetchRunner && !downloads.has(language)) whenMonacoArrives(prefetchRunner)
  const download = downloads.get(language) ?? Promise.all([import('./monaco-editor'), loadEditor()])
  downloads.set(language, download)
  download.then(
    (parts) => downloaded.set(language, parts),
    () => downloads.delete(language),
  )
  return download
}

/** Monaco does not support touch screens: they get the plain editor, until the learner says otherwise. */
function usePlain(): [plain: boolean, toggle: () => void] {
  const touch = useMedia('(pointer: coarse)')
  const [chosen, choose] = usePreference('editor', kinds)
  const plain = chosen ? chosen === 'plain' : touch
  return [plain, () => choose(plain ? 'monaco' : 'plain')]
}

/** Starts the editor's download without waiting for the exercise, or for the panes that will hold it. */
export function useEditorAhead(language: LanguageId | undefined): void {
  const [plain] = usePlain()
  useEffect(() => {
    if (language && !plain) void loadMonaco(language)
  }, [language, plain])
}

interface EditorChoice {
  editor: Loaded<Monaco> | { status: 'plain' }
  togglePlain: () => void
}

export function useEditor(language: LanguageId): EditorChoice {
  const [plain, togglePlain] = usePlain()
  const monaco = useLoaded(
    useCallback(async () => (plain ? undefined : loadMonaco(language)), [plain, language]),
  )
  if (plain) return { editor: { status: 'plain' }, togglePlain }
  // Without waiting for `monaco`, so that the next exercise is drawn with its editor at once.
  const data = downloaded.get(language)
  if (data) return { editor: { status: 'ready', data }, togglePlain }
  return { editor: monaco.status === 'failed' ? monaco : { status: 'loading' }, togglePlain }
}

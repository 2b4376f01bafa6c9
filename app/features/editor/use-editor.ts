import { useStore } from '@nanostores/react'
import { useEffect } from 'react'
import type { LanguageId } from '../../../runner/language-ids'
import { compilerModule } from '../../session/runners/typescript/compiler-module'
import { untilLoaded, type SharedLoad } from '../../site/until-loaded'
import { useLoaded, type Loaded } from '../../site/use-loaded'
import { usePreference } from '../../site/use-preference'
import { $touchScreen } from '../../ui/media'
import type { EditorLanguage } from './editor-language'

type Monaco = [typeof import('./monaco/monaco-editor'), { editorLanguage: EditorLanguage }]

interface Downloads {
  loadEditor(): Promise<{ editorLanguage: EditorLanguage }>
  /** Starts the runner's largest download, ahead of the runner. */
  prefetchRunner?(): void
}

const downloads: Record<LanguageId, Downloads> = {
  typescript: {
    loadEditor: () => import('./typescript/typescript-editor'),
    prefetchRunner: () => void compilerModule().catch(() => {}),
  },
  python: { loadEditor: () => import('./python/python-editor') },
}

const kinds = ['monaco', 'plain'] as const
const loads: Partial<Record<LanguageId, SharedLoad<Monaco | undefined>>> = {}
const noMonaco = async (): Promise<undefined> => undefined

/** Its bytes are in, and compiling and running them will take a while: the network is free for the runner. */
function whenMonacoArrives(listener: () => void): void {
  new PerformanceObserver((list, observer) => {
    const files = list.getEntries() as PerformanceResourceTiming[]
    if (!files.some(({ name, decodedBodySize }) => name.includes('monaco') && decodedBodySize > 1e6)) return
    observer.disconnect()
    listener()
  }).observe({ type: 'resource' })
}

function monacoLoad(language: LanguageId): SharedLoad<Monaco | undefined> {
  const { loadEditor, prefetchRunner } = downloads[language]
  return (loads[language] ??= untilLoaded((): Promise<Monaco | undefined> => {
    if (prefetchRunner) whenMonacoArrives(prefetchRunner)
    return Promise.all([import('./monaco/monaco-editor'), loadEditor()])
  }))
}

/** Monaco does not support touch screens: they get the plain editor, until the learner says otherwise. */
function usePlain(): [plain: boolean, toggle: () => void] {
  const touch = useStore($touchScreen)
  const [chosen, choose] = usePreference('editor', kinds)
  const plain = chosen ? chosen === 'plain' : touch
  return [plain, () => choose(plain ? 'monaco' : 'plain')]
}

/** Starts the editor's download without waiting for the exercise, or for the panes that will hold it. */
export function useEditorAhead(language: LanguageId | undefined): void {
  const [plain] = usePlain()
  useEffect(() => {
    if (language && !plain) monacoLoad(language)().catch(() => {})
  }, [language, plain])
}

interface EditorChoice {
  editor: Loaded<Monaco> | { status: 'plain' }
  togglePlain: () => void
}

export function useEditor(language: LanguageId): EditorChoice {
  const [plain, togglePlain] = usePlain()
  const monaco = useLoaded(plain ? noMonaco : monacoLoad(language))
  if (plain) return { editor: { status: 'plain' }, togglePlain }
  if (monaco.status !== 'ready') return { editor: monaco, togglePlain }
  return { editor: monaco.data ? { status: 'ready', data: monaco.data } : { status: 'loading' }, togglePlain }
}

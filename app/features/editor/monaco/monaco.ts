// Before the rest: Monaco reads its messages as its modules load.
import 'monaco-editor/nls/lang/fr'
import 'monaco-editor/features/bracketMatching/register'
import 'monaco-editor/features/clipboard/register'
import 'monaco-editor/features/codicon/register'
import 'monaco-editor/features/comment/register'
import 'monaco-editor/features/contextmenu/register'
import 'monaco-editor/features/find/register'
import 'monaco-editor/features/format/register'
import 'monaco-editor/features/hover/register'
import 'monaco-editor/features/linesOperations/register'
import 'monaco-editor/features/multicursor/register'
import 'monaco-editor/features/parameterHints/register'
import 'monaco-editor/features/readOnlyMessage/register'
import 'monaco-editor/features/rename/register'
import 'monaco-editor/features/wordOperations/register'
// `features/suggest` brings inline suggestions, not the completion list.
import 'monaco-editor/editor/contrib/suggest/browser/suggestController'
import { loader } from '@monaco-editor/react'
import * as monaco from 'monaco-editor/editor'
// oxlint-disable-next-line import/default -- Vite makes this export.
import EditorWorker from 'monaco-editor/editor/editor.worker?worker'
import { themes } from './themes'

/** How to start a language's worker, by Monaco's label for it. */
export const workers = new Map<string, () => Promise<Worker>>()

self.MonacoEnvironment = { getWorker: (_, label) => workers.get(label)?.() ?? new EditorWorker() }

for (const [name, theme] of Object.entries(themes)) monaco.editor.defineTheme(`etabli-${name}`, theme)

// Without this the React wrapper fetches its own Monaco from a CDN.
loader.config({ monaco })

export { monaco }

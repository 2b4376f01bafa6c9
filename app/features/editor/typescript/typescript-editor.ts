import { monaco, workers } from '../monaco/monaco'
import 'monaco-editor/languages/definitions/typescript/register'
import { typescriptDefaults } from 'monaco-editor/languages/features/typescript/register'
import type { EditorLanguage } from '../editor-language'
import ambient from './ambient.d.txt?raw'

// Monaco's own enums stop short of these values, which its compiler knows.
const compilerOptions = {
  target: 99, // ESNext
  module: 200, // Preserve
  moduleResolution: 100 as number, // Bundler
  moduleDetection: 3, // Force
  lib: ['esnext', 'webworker', 'webworker.iterable', 'webworker.asynciterable'].map(
    (name) => `lib.${name}.d.ts`,
  ),
  libReplacement: false,
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
  resolveJsonModule: true,
}

typescriptDefaults.setCompilerOptions(compilerOptions)
typescriptDefaults.setDiagnosticsOptions({ onlyVisible: true, noSuggestionDiagnostics: true })

// Monaco keeps its worker for ever, unless the options are set. Another language needs that memory.
monaco.editor.onDidCreateModel(() =>
  setTimeout(() => {
    if (!monaco.editor.getModels().some((model) => model.getLanguageId() === 'typescript'))
      typescriptDefaults.setCompilerOptions(compilerOptions)
  }),
)

export const editorLanguage: EditorLanguage = {
  canFormat: true,
  assist({ work, files, uriOf, runnerReady, onFailure }) {
    typescriptDefaults.setExtraLibs([
      { filePath: 'file:///ambient.d.ts', content: ambient },
      ...Object.entries(files)
        .filter(([path]) => /\.(ts|json)$/.test(path))
        .map(([path, content]) => ({ filePath: uriOf(path).toString(true), content })),
    ])
    // The worker follows a model only once its tab has been shown, and another file may import it before that.
    for (const model of work.values()) {
      const publish = (): unknown =>
        typescriptDefaults.addExtraLib(model.getValue(), model.uri.toString(true))
      publish()
      model.onDidChangeContent(() => model.isAttachedToEditor() || publish())
    }
    workers.set('typescript', async () => {
      // A verdict matters more than an underline, and this megabyte would compete with the compiler's three.
      await runnerReady
      const worker = new Worker(new URL('./typescript-worker.js', import.meta.url), { type: 'module' })
      // Setting the options makes Monaco start a new worker.
      worker.addEventListener('error', () =>
        onFailure(() => typescriptDefaults.setCompilerOptions(compilerOptions)),
      )
      return worker
    })
    return { dispose: () => typescriptDefaults.setExtraLibs([]) }
  },
}

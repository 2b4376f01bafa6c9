import { monaco } from '../monaco/monaco'
import 'monaco-editor/languages/definitions/python/register'
import type { editor, IDisposable } from 'monaco-editor/editor'
import type { Problem } from '../../../../runner/verdict/problem'
import { problemText } from '../../../../runner/verdict/problem-text'
import { diagnose } from '../../../session/runners/page-runners'
import type { EditorLanguage, Workspace } from '../editor-language'

/** A pause in typing: a line that is still being written is not yet a mistake. */
const pauseMilliseconds = 400

function markerOf(model: editor.ITextModel, problem: Problem): editor.IMarkerData {
  const { line = 1, column = 1 } = problem.trace?.[0] ?? {}
  const at = model.validatePosition({ lineNumber: line, column })
  // What is missing at the end of a line is shown on its last character.
  const start = Math.max(1, Math.min(at.column, model.getLineLength(at.lineNumber)))
  const word = model.getWordAtPosition({ lineNumber: at.lineNumber, column: start })
  return {
    severity: monaco.MarkerSeverity.Error,
    message: `${problemText(problem)}\n${problem.message}`,
    startLineNumber: at.lineNumber,
    endLineNumber: at.lineNumber,
    startColumn: start,
    endColumn: Math.max(start + 1, word?.endColumn ?? 0),
  }
}

/** The interpreter that runs the tests reads the draft, so that the editor and a run never disagree. */
function underlineSyntaxErrors({ work, runnerReady }: Workspace): IDisposable {
  let timer: ReturnType<typeof setTimeout> | undefined
  let changes = 0
  let disposed = false

  async function check(): Promise<void> {
    await runnerReady
    if (disposed) return
    const changesBefore = changes
    const files = Object.fromEntries([...work].map(([path, model]) => [path, model.getValue()]))
    // When Python cannot start, a run says so.
    const problem = await diagnose(files).catch(() => undefined)
    if (disposed || changes !== changesBefore) return
    const faulty = problem?.trace?.[0]?.file ?? Object.keys(files)[0]
    for (const [path, model] of work)
      monaco.editor.setModelMarkers(
        model,
        'python',
        problem && path === faulty ? [markerOf(model, problem)] : [],
      )
  }

  for (const model of work.values()) {
    model.onDidChangeContent(() => {
      changes++
      clearTimeout(timer)
      timer = setTimeout(check, pauseMilliseconds)
    })
  }
  void check()
  return {
    dispose() {
      disposed = true
      clearTimeout(timer)
    },
  }
}

export const editorLanguage: EditorLanguage = { canFormat: false, assist: underlineSyntaxErrors }

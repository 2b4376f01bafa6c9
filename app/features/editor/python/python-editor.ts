import { monaco } from '../monaco'
import 'monaco-editor/languages/definitions/python/register'
import type { editor, IDisposable } from 'monaco-editor/editor'
import type { Problem } from '../../../../runner/verdict/problem'
import { problemText } from '../../../../runner/verdict/problem-text'
import { diagnose } from '../../../session/runners/main-runner'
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
function underlineSyntaxErrors({ solution, runnerReady }: Workspace): IDisposable {
  let timer: ReturnType<typeof setTimeout> | undefined

  async function check(): Promise<void> {
    await runnerReady
    if (solution.isDisposed()) return
    const version = solution.getVersionId()
    // When Python cannot start, a run says so.
    const problem = await diagnose(solution.getValue()).catch(() => undefined)
    if (solution.isDisposed() || solution.getVersionId() !== version) return
    monaco.editor.setModelMarkers(solution, 'python', problem ? [markerOf(solution, problem)] : [])
  }

  solution.onDidChangeContent(() => {
    clearTimeout(timer)
    timer = setTimeout(check, pauseMilliseconds)
  })
  void check()
  return { dispose: () => clearTimeout(timer) }
}

export const editorLanguage: EditorLanguage = { canFormat: false, assist: underlineSyntaxErrors }

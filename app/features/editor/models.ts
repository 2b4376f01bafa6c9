import type { editor, Uri } from 'monaco-editor/editor'
import type { Variant } from '../../../course/site/site-data'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import { languages } from '../../site/languages'
import { readableFiles, tabsOf } from '../../site/variant-files'
import type { EditorLanguage, Workspace } from './editor-language'
import { monaco } from './monaco'

export interface Models {
  solution: editor.ITextModel
  uriOf(path: string): Uri
  dispose(): void
}

let opened = 0

/** Makes a model for each tab, and ties the solution's to the draft. */
export function openModels(
  variant: Variant,
  draft: OpenDraft,
  language: EditorLanguage,
  host: Pick<Workspace, 'runnerReady' | 'onFailure'>,
): Models {
  // A new root each time: language services cache by path and version, and a new model's version starts again.
  const folder = monaco.Uri.file(`/${++opened}/track/exercise/${variant.language}`)
  const uriOf = (path: string): Uri => monaco.Uri.joinPath(folder, path)
  const files = readableFiles(variant)

  const solution = monaco.editor.createModel(
    draft.text(),
    undefined,
    uriOf(languages[variant.language].solutionFile),
  )
  solution.setEOL(monaco.editor.EndOfLineSequence.LF)
  const tabSize = languages[variant.language].indent.length
  solution.updateOptions({ tabSize, indentSize: tabSize, insertSpaces: true })
  // Monaco's text can be a slice of all that was ever typed, and each saved attempt would hold on to that.
  solution.onDidChangeContent(() => draft.edit(structuredClone(solution.getValue())))
  const stopFollowing = draft.onReplace((text) => {
    // As an edit, so that Ctrl+Z undoes it.
    solution.pushStackElement()
    solution.pushEditOperations(null, [{ range: solution.getFullModelRange(), text }], () => null)
    solution.pushStackElement()
  })

  const others = tabsOf(variant)
    .slice(1)
    .map((path) => monaco.editor.createModel(files[path] ?? '', undefined, uriOf(path)))
  const assistance = language.assist?.({ solution, files, uriOf, ...host })

  return {
    solution,
    uriOf,
    dispose() {
      stopFollowing()
      for (const model of [solution, ...others]) model.dispose()
      assistance?.dispose()
    },
  }
}

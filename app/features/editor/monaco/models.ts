import type { editor, Uri } from 'monaco-editor/editor'
import type { Variant } from '../../../../course/site/site-data'
import type { OpenDraft } from '../../../session/draft'
import { languages } from '../../../site/languages'
import { readableFiles, tabsOf } from '../../../site/variant-files'
import type { EditorLanguage, Workspace } from '../editor-language'
import { monaco } from './monaco'

export interface Models {
  work: Workspace['work']
  uriOf(path: string): Uri
  dispose(): void
}

let opened = 0

/** As an edit, so that Ctrl+Z undoes it. */
function overwrite(model: editor.ITextModel, text: string): void {
  if (model.getValue() === text) return
  model.pushStackElement()
  model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null)
  model.pushStackElement()
}

/** Makes a model for each tab, and ties those of the work to the draft. */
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

  const tabSize = languages[variant.language].indent.length
  let replacing = false

  function editable(path: string, text: string): editor.ITextModel {
    const model = monaco.editor.createModel(text, undefined, uriOf(path))
    model.setEOL(monaco.editor.EndOfLineSequence.LF)
    model.updateOptions({ tabSize, indentSize: tabSize, insertSpaces: true })
    // Monaco's text can be a slice of all that was ever typed, and each saved attempt would hold on to that.
    model.onDidChangeContent(() => replacing || draft.edit(path, structuredClone(model.getValue())))
    return model
  }

  const work = new Map(Object.entries(draft.$work.get()).map(([path, text]) => [path, editable(path, text)]))
  const stopFollowing = draft.onReplace((replacement) => {
    replacing = true
    for (const [path, model] of work) overwrite(model, replacement[path] ?? '')
    replacing = false
  })
  const others = tabsOf(variant)
    .filter((path) => !work.has(path))
    .map((path) => monaco.editor.createModel(files[path] ?? '', undefined, uriOf(path)))
  const assistance = language.assist?.({ work, files, uriOf, ...host })

  return {
    work,
    uriOf,
    dispose() {
      stopFollowing()
      for (const model of [...work.values(), ...others]) model.dispose()
      assistance?.dispose()
    },
  }
}

import './editor.css'
import { History, Lock, RotateCcw, TextCursorInput, WandSparkles } from 'lucide-react'
import { memo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import type { Files } from '../../../runner/suite'
import { AuthorTools } from '../authoring/author-tools'
import { HistoryDialog } from '../history/history-dialog'
import { useCourse } from '../../site/course'
import { fileName, tabsOf } from '../../site/variant-files'
import { ModuleFailure } from '../../ui/failure'
import { Tabs } from '../../ui/tabs'
import { DraftStatus } from './draft-status'
import type { EditorCommands, EditorProps } from './editor-props'
import { PlainEditor } from './plain/plain-editor'
import { useEditor } from './use-editor'

export const CodePane = memo(function CodePane(props: Omit<EditorProps, 'file' | 'ref'>): ReactNode {
  const { session, target } = props
  const { variant, draft } = session
  const { catalog } = useCourse()
  const { editor, togglePlain } = useEditor(variant.language)
  const commands = useRef<EditorCommands>(null)
  const lastKey = useRef('')
  const [historyOpen, setHistoryOpen] = useState(false)

  const paths = tabsOf(variant)
  const firstFile = paths[0]!
  const isEditable = (path: string): boolean => Object.hasOwn(variant.starter, path)
  // A tab stays chosen until a result sends the learner to another line.
  const [choice, setChoice] = useState({ file: firstFile, target })
  const wanted = choice.target === target ? choice.file : target?.file
  const file = paths.find((path) => path === wanted) ?? firstFile

  /** Makes a change to the whole work, and shows a file that it may have changed. */
  function replace(change: () => void): void {
    setChoice({ file: isEditable(file) ? file : firstFile, target })
    setHistoryOpen(false)
    change()
  }
  const restore = (work: Files): void => replace(() => draft.restore(work))

  // Tab indents, except right after Escape: the editor does not hear it then, and the browser moves the focus.
  function letTabOut(event: KeyboardEvent): void {
    if (event.key === 'Tab' && lastKey.current === 'Escape') event.stopPropagation()
    else if (event.key !== 'Shift') lastKey.current = event.key
  }

  let body = <p className="starting">Chargement de l’éditeur…</p>
  const shownTarget = choice.target === target ? undefined : target
  if (editor.status === 'plain' || editor.status === 'failed')
    body = <PlainEditor {...props} file={file} target={shownTarget} />
  if (editor.status === 'ready') {
    const [{ MonacoEditor }, { editorLanguage }] = editor.data
    body = (
      <MonacoEditor {...props} ref={commands} file={file} target={shownTarget} language={editorLanguage} />
    )
  }

  return (
    <section className="code-pane" aria-label="Code">
      <div className={`code-bar ${paths.length > 3 ? 'crowded' : ''}`}>
        <Tabs
          label="Fichiers"
          className="file-tabs"
          tabs={paths.map((path) => ({
            id: path,
            panel: 'editor',
            label: (
              <>
                {!isEditable(path) && <Lock />}
                {fileName(path)}
              </>
            ),
          }))}
          selected={file}
          onSelect={(path) => setChoice({ file: path, target })}
        />
        {editor.status === 'ready' && editor.data[1].editorLanguage.canFormat && (
          <button
            className="button quiet small"
            title="Formater"
            disabled={!isEditable(file)}
            onClick={() => commands.current?.format()}
          >
            <WandSparkles />
            <span>Formater</span>
          </button>
        )}
        <button
          className="button quiet small editor-toggle"
          title="Éditeur simple"
          aria-label="Éditeur simple"
          aria-pressed={editor.status === 'plain'}
          onClick={togglePlain}
        >
          <TextCursorInput />
        </button>
        <button className="button quiet small" title="Historique" onClick={() => setHistoryOpen(true)}>
          <History />
          <span>Historique</span>
        </button>
        <button className="button quiet small" title="Réinitialiser" onClick={() => replace(draft.reset)}>
          <RotateCcw />
          <span>Réinitialiser</span>
        </button>
      </div>
      {catalog.dev && <AuthorTools variant={variant} onLoad={restore} />}
      {editor.status === 'failed' && (
        <ModuleFailure layout="banner" title="L’éditeur complet n’a pas pu être téléchargé.">
          Tu peux continuer avec l’éditeur simple.
        </ModuleFailure>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the editor inside it. */}
      <div
        id="editor"
        role="tabpanel"
        aria-label={fileName(file)}
        className="editor"
        onKeyDownCapture={letTabOut}
        onFocus={() => (lastKey.current = '')}
      >
        {body}
      </div>
      <DraftStatus
        draft={draft}
        readOnly={!isEditable(file)}
        onUndoReset={() => replace(draft.undo)}
        onHistory={() => setHistoryOpen(true)}
      />
      {historyOpen && (
        <HistoryDialog
          draft={draft}
          variant={variant}
          onRestore={restore}
          onClose={() => setHistoryOpen(false)}
        />
      )}
    </section>
  )
})

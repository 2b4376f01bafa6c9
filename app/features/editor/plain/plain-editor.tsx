import './plain-editor.css'
import { useStore } from '@nanostores/react'
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { languages } from '../../../site/languages'
import { fileName, readableFiles } from '../../../site/variant-files'
import type { EditorProps } from '../editor-props'
import { indentLines, lineBreakAt, offsetOf, type TextEdit } from './plain-edits'

/** What a phone's keyboard keeps two screens away. */
const symbols = [...'(){}[]=>:;\'"`_.,<!&|+-*/#$']

function apply(area: HTMLTextAreaElement, { from, to, text, selection }: TextEdit): void {
  area.focus()
  area.setSelectionRange(from, to)
  // Deprecated, and still the only way to edit a text area that Ctrl+Z can undo.
  document.execCommand(text ? 'insertText' : 'delete', false, text)
  if (selection) area.setSelectionRange(...selection)
}

/** The browser's own text area, over a copy of its lines that gives it its height and its numbers. */
export function PlainEditor({ session, file, target }: Omit<EditorProps, 'ref'>): ReactNode {
  const { variant, draft, runs } = session
  const { indent } = languages[variant.language]
  const area = useRef<HTMLTextAreaElement>(null)
  const lines = useRef<HTMLDivElement>(null)
  const work = useStore(draft.$work)
  const fault = useStore(session.$fault)
  const readOnly = !Object.hasOwn(work, file)
  const text = (readOnly ? readableFiles(variant) : work)[file] ?? ''
  const faultLine = fault?.file === file && fault.text === text ? fault.line : undefined

  useEffect(() => void runs.prepare(), [runs])
  useEffect(() => {
    if (!target || !area.current) return
    const offset = offsetOf(area.current.value, target)
    area.current.setSelectionRange(offset, offset)
    area.current.focus({ preventScroll: true })
    lines.current?.children[target.line - 1]?.scrollIntoView({ block: 'nearest' })
  }, [target])

  function insert(typed: string): void {
    const { current } = area
    if (current) apply(current, { from: current.selectionStart, to: current.selectionEnd, text: typed })
  }

  // Not a key press: the keyboards of Android name no key.
  useEffect(() => {
    const { current } = area
    function keepIndentation(event: InputEvent): void {
      if (!current || event.inputType !== 'insertLineBreak' || !event.cancelable || current.readOnly) return
      event.preventDefault()
      const { value, selectionStart: from, selectionEnd: to } = current
      apply(current, { from, to, text: lineBreakAt(value, from, indent) })
    }
    current?.addEventListener('beforeinput', keepIndentation)
    return () => current?.removeEventListener('beforeinput', keepIndentation)
  }, [file, indent])

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key !== 'Tab' || readOnly || event.ctrlKey || event.altKey || event.metaKey) return
    event.preventDefault()
    const { value, selectionStart, selectionEnd } = event.currentTarget
    if (selectionStart === selectionEnd && !event.shiftKey) return insert(indent)
    const edit = indentLines(value, selectionStart, selectionEnd, indent, event.shiftKey)
    if (edit) apply(event.currentTarget, edit)
  }

  return (
    <>
      <div className="plain-editor" key={file}>
        <div className="plain-sheet">
          <div ref={lines} className="plain-lines" aria-hidden>
            {text.split('\n').map((line, index) => (
              <div key={index} className={index + 1 === faultLine ? 'fault-line' : undefined}>
                <span>{line}</span>
              </div>
            ))}
          </div>
          <textarea
            ref={area}
            aria-label={`Éditeur de code : ${fileName(file)}`}
            value={text}
            readOnly={readOnly}
            spellCheck={false}
            autoCapitalize="none"
            autoComplete="off"
            autoCorrect="off"
            onKeyDown={onKeyDown}
            onChange={({ target: { value } }) => draft.edit(file, value)}
          />
        </div>
      </div>
      {!readOnly && (
        <fieldset className="symbol-keys" aria-label="Symboles">
          {[indent, ...symbols].map((symbol) => (
            <button
              key={symbol}
              aria-label={symbol === indent ? 'Indenter' : `Insérer ${symbol}`}
              // The text keeps the focus, and the phone its keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(symbol)}
            >
              {symbol === indent ? '⇥' : symbol}
            </button>
          ))}
        </fieldset>
      )}
    </>
  )
}

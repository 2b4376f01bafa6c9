import { createContext, use, useEffect, useRef, useState, type ReactNode } from 'react'
import type { Evaluation } from '../../../runner/probes/probe'
import { ProbesContext, type Probed } from '../../session/probes'

export type Answer = { status: 'running' | 'stopped' | 'failed' } | ({ status: 'done' } & Probed<Evaluation>)

interface Try {
  id: number
  language: string
  expression: string
  answer: Answer
}

interface Tries {
  open: boolean
  toggle: () => void
  /** The expression being typed. */
  text: string
  setText: (text: string) => void
  /** The latest ones in the present language, oldest first. */
  tries: Try[]
  /** Stops the try before it. */
  start: (expression: string) => void
}

const keptTries = 20

export const TriesContext = createContext<Tries | undefined>(undefined)

/** Stands above the panes, which are built anew when a window is resized or a tablet is turned. */
export function TriesProvider({ children }: { children: ReactNode }): ReactNode {
  const probes = use(ProbesContext)!
  const { language } = probes.variant
  const [open, setOpen] = useState(false)
  const [text, setText] = useState('')
  const [tries, setTries] = useState<Try[]>([])
  const controller = useRef<AbortController>(undefined)
  const count = useRef(0)
  useEffect(() => () => controller.current?.abort(), [probes])

  function start(expression: string): void {
    controller.current?.abort()
    const { signal } = (controller.current = new AbortController())
    const id = ++count.current
    const settle = (answer: Answer): void =>
      setTries((all) => all.map((item) => (item.id === id ? { ...item, answer } : item)))
    setTries((all) => [
      ...all.slice(1 - keptTries),
      { id, language, expression, answer: { status: 'running' } },
    ])
    probes.evaluate(expression, signal).then(
      (evaluation) => settle({ status: 'done', ...evaluation }),
      () => settle({ status: signal.aborted ? 'stopped' : 'failed' }),
    )
  }

  const own = tries.filter((item) => item.language === language)
  return (
    <TriesContext value={{ open, toggle: () => setOpen(!open), text, setText, tries: own, start }}>
      {children}
    </TriesContext>
  )
}

import { useEffect, useRef, useState } from 'react'
import type { Evaluation } from '../../runner/probe'
import type { Probed, Probes } from '../run/probes'

export type Answer = { status: 'running' | 'stopped' | 'failed' } | ({ status: 'done' } & Probed<Evaluation>)

export interface Try {
  id: number
  expression: string
  answer: Answer
}

const keptTries = 20

/** The latest tries, oldest first. A new one stops the one before it. */
export function useTries(probes: Probes): [Try[], (expression: string) => void] {
  const [tries, setTries] = useState<Try[]>([])
  const controller = useRef<AbortController>(undefined)
  const count = useRef(0)
  useEffect(() => () => controller.current?.abort(), [])

  function start(expression: string): void {
    controller.current?.abort()
    const { signal } = (controller.current = new AbortController())
    const id = ++count.current
    const settle = (answer: Answer): void =>
      setTries((all) => all.map((item) => (item.id === id ? { ...item, answer } : item)))
    setTries((all) => [...all.slice(1 - keptTries), { id, expression, answer: { status: 'running' } }])
    probes.evaluate(expression, signal).then(
      (evaluation) => settle({ status: 'done', ...evaluation }),
      () => settle({ status: signal.aborted ? 'stopped' : 'failed' }),
    )
  }

  return [tries, start]
}

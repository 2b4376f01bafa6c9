import { useCallback, useEffect, useEffectEvent, useState } from 'react'
import { answerOf } from './request'

export interface Polled<Answer> {
  /** The latest answer. It stays on show while the server is away. */
  data?: Answer
  error?: unknown
  refresh: () => void
}

/** Asks again `seconds` after each answer, while the tab is in view. To ask something else, give the component a new key. */
export function usePolled<Answer>(
  request: () => Promise<{ json(): Promise<Answer> }>,
  seconds: number,
): Polled<Answer> {
  const [state, setState] = useState<{ data?: Answer; error?: unknown }>({})
  const [round, setRound] = useState(0)
  const send = useEffectEvent(request)

  useEffect(() => {
    let current = true
    let timer: ReturnType<typeof setTimeout> | undefined
    async function ask(): Promise<void> {
      await answerOf(send()).then(
        (data) => current && setState({ data }),
        (error: unknown) => current && setState(({ data }) => ({ data, error })),
      )
      wait()
    }
    function wait(): void {
      if (current && seconds > 0) timer = setTimeout(() => (document.hidden ? wait() : ask()), seconds * 1000)
    }
    void ask()
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [seconds, round])

  return { ...state, refresh: useCallback(() => setRound((count) => count + 1), []) }
}

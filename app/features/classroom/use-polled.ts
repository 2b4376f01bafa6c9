import { useCallback, useEffect, useState } from 'react'
import { request, type RequestOptions } from './request'

export interface Polled<Answer> {
  /** The latest answer. It stays on show while the server is away. */
  data?: Answer
  error?: unknown
  refresh: () => void
}

/** Asks again `seconds` after each answer, while the tab is in view. Give the component a new key with a new URL. */
export function usePolled<Answer>(
  url: string,
  seconds: number,
  method?: RequestOptions['method'],
): Polled<Answer> {
  const [state, setState] = useState<{ data?: Answer; error?: unknown }>({})
  const [round, setRound] = useState(0)

  useEffect(() => {
    let current = true
    let timer: ReturnType<typeof setTimeout> | undefined
    async function ask(): Promise<void> {
      await request<Answer>(url, { method }).then(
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
  }, [url, seconds, method, round])

  return { ...state, refresh: useCallback(() => setRound((count) => count + 1), []) }
}

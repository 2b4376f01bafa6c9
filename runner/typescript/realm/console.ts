import { limits } from '../../limits'
import { valueText } from '../../value-text'
import { describeValue } from './describe-value'
import { print } from './journal'

function show(value: unknown): string {
  if (typeof value === 'string') return value.slice(0, limits.outputCharacters + 1)
  return valueText(describeValue(value))
}

function format([first, ...rest]: unknown[]): string {
  const head =
    typeof first === 'string' && rest.length > 0
      ? show(first).replace(/%[sdifoOjc%]/g, (mark) => {
          if (mark === '%%') return '%'
          if (rest.length === 0) return mark
          const value = rest.shift()
          return mark === '%c' ? '' : show(value)
        })
      : show(first)
  return [head, ...rest.map(show)].join(' ')
}

function log(...values: unknown[]): void {
  print(() => (values.length > 0 ? format(values) : ''))
}

/** Sends what is printed to the test that is running. Methods with nothing to print stay, and do nothing. */
export function captureConsole(): void {
  const methods: Record<string, (...values: unknown[]) => void> = {
    assert: (condition, ...values) => void (condition || log('Assertion failed', ...values)),
    dir: (value) => log(value),
    table: (value) => log(value),
  }
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'trace', 'group', 'groupCollapsed'])
    methods[name] = log
  for (const name of ['groupEnd', 'time', 'timeLog', 'timeEnd', 'count', 'countReset', 'clear'])
    methods[name] = () => {}
  Object.defineProperty(globalThis, 'console', { value: methods, configurable: true, writable: true })
}

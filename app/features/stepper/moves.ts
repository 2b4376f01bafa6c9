import type { Step, Variable } from '../../../runner/probes/probe'

// Steps are named by their index. A move gives the step to go to, which is `at` itself when there is none.

/** The step of each call under way, innermost first. */
export function stackAt(steps: Step[], at: number): number[] {
  const stack: number[] = []
  for (let index: number | undefined = at; index !== undefined; index = steps[index]?.caller)
    stack.push(index)
  return stack
}

function nextAmong(steps: Step[], at: number, stack: number[]): number {
  const frames = new Set(stack.map((index) => steps[index]!.frame))
  const next = steps.findIndex(({ frame }, index) => index > at && frames.has(frame))
  return next < 0 ? steps.length - 1 : next
}

function earlierInCall(steps: Step[], at: number): number {
  return steps.findLastIndex(({ frame }, index) => index < at && frame === steps[at]!.frame)
}

/** Stays in this call, past those that it makes and the tasks that run while it waits. */
export function over(steps: Step[], at: number): number {
  const { frame } = steps[at]!
  const next = steps.findIndex((step, index) => index > at && step.frame === frame)
  return next < 0 ? out(steps, at) : next
}

export function backOver(steps: Step[], at: number): number {
  const earlier = earlierInCall(steps, at)
  return earlier < 0 ? (steps[at]!.caller ?? Math.max(0, at - 1)) : earlier
}

/** To the end of this call, where its result shows, and from there to its caller. */
export function out(steps: Step[], at: number): number {
  const last = steps.findLastIndex(({ frame }) => frame === steps[at]!.frame)
  if (last > at) return last
  const callers = stackAt(steps, at).slice(1)
  return callers.length > 0 ? nextAmong(steps, at, callers) : Math.min(at + 1, steps.length - 1)
}

/** The next time that a line is reached, or else the first. */
export function toLine(steps: Step[], at: number, file: string, line: number): number {
  const visits = steps.flatMap((step, index) => (step.file === file && step.lines[0] === line ? [index] : []))
  return visits.find((index) => index > at) ?? visits[0] ?? at
}

export interface VariableRow extends Variable {
  /** Since the step before, in the same call. */
  change?: 'new' | 'changed'
  before?: number
}

export function variablesAt(steps: Step[], at: number): VariableRow[] {
  const earlier = steps[earlierInCall(steps, at)]?.variables
  return steps[at]!.variables.map((variable) => {
    const before = earlier?.find(({ name }) => name === variable.name)?.value
    if (!earlier || before === variable.value) return variable
    return { ...variable, change: before === undefined ? 'new' : 'changed', before }
  })
}

/** The call takes up again after an `await` or a `yield`, rather than after a call of its own. */
export function resumesAt(steps: Step[], at: number): boolean {
  const { kind, frame } = steps[at]!
  const previous = steps[at - 1]
  if (!previous || kind === 'call' || previous.frame === frame) return false
  const finished = previous.kind !== 'line' && previous.kind !== 'call'
  return !(finished && stackAt(steps, at - 1).some((index) => steps[index]!.frame === frame))
}

import { type File, startTests, type Suite, type Task, type Test, type VitestRunner } from '@vitest/runner'
import { getSuites, getTests } from '@vitest/runner/utils'
import type { Job, RealmEvent } from '../../events'
import { limits } from '../../limits'
import type { Problem } from '../../problem'
import type { OutlinedTest, Program } from '../program'
import { checkBuiltIns } from './built-ins'
import { checkAssertionCount, expect, startCountingAssertions } from './expect'
import { attach, beginTest, endTest, fail, journal, openJournal } from './journal'
import { flushRejections, settleTimers } from './late-errors'
import { loadProgram } from './modules'
import { watchForStall } from './stall'
import { installProbe, leavesOut } from './recorder'
import { refuse } from './refusal'
import { moduleUrl } from './stack-trace'

/** Errors reach a task through `processError`, in describe-error.ts. */
function problemOf(task: Task): Problem | undefined {
  if (task.result?.state !== 'fail') return undefined
  const error = task.result.errors?.[0] as { problem?: Problem } | undefined
  return error?.problem ?? { code: 'exception', message: '' }
}

function isSkipped(test: Test): boolean {
  return test.mode !== 'run' && test.mode !== 'queued'
}

function outlineOf(test: Test): OutlinedTest {
  const calls: OutlinedTest['calls'] = []
  for (let task: Task | undefined = test; task; task = task.suite) {
    calls.unshift({ name: task.name, line: task.location?.line ?? 0, column: task.location?.column ?? 0 })
  }
  return { skipped: isSkipped(test), calls }
}

function collectionProblem(file: File, tests: Test[]): Problem | undefined {
  const trace = [{ file: journal.paths[0]!, line: 2 }]
  const problem = [...getSuites(file), ...tests].map(problemOf).find(Boolean)
  if (problem) return problem.code === 'only' ? { ...problem, trace } : problem
  return tests.length === 0 ? { code: 'no-tests', message: '', trace } : undefined
}

function configFor(outline: boolean): VitestRunner['config'] {
  return {
    root: '/',
    name: undefined,
    setupFiles: [],
    passWithNoTests: false,
    testNamePattern: undefined,
    allowOnly: false,
    sequence: { seed: 0, hooks: 'stack', setupFiles: 'list' },
    chaiConfig: undefined,
    maxConcurrency: 1,
    // Time is the watchdog's business, unless a test sets a limit of its own.
    testTimeout: 0,
    hookTimeout: 0,
    retry: 0,
    includeTaskLocation: outline,
    tags: [],
    tagsFilter: undefined,
    strictTags: false,
  }
}

/** Runs a test file on Vitest's own runner, and posts what happens. */
export async function runProgram(job: Job<Program>, post: (event: RealmEvent) => void): Promise<void> {
  const indexes = new Map<Task, number>()
  const skippedByFile = new Set<Task>()
  let declared = 0
  const stall = watchForStall(job.timeout, () => post({ type: 'stalled' }))

  const runner: VitestRunner = {
    config: configFor(job.outline),
    async importFile() {
      await loadProgram(job.program)
    },
    async onCollected([file]) {
      await flushRejections()
      const tests = getTests(file!)
      const problem = collectionProblem(file!, tests)
      if (problem) {
        file!.mode = 'skip'
        return fail(problem)
      }
      for (const [index, test] of tests.entries())
        if (job.probe && leavesOut(job.probe, index)) test.mode = 'skip'
      // The watchdog counts on tests running one by one, in order.
      for (const task of [...getSuites(file!), ...tests]) task.concurrent = task.shuffle = false
      tests.forEach((test, index) => isSkipped(test) || indexes.set(test, index))
      post({
        type: 'collected',
        tests: tests.map((test) => ({
          skipped: isSkipped(test),
          timeout: test.timeout ? test.timeout / 1000 : undefined,
        })),
        outline: job.outline ? tests.map(outlineOf) : undefined,
      })
      stall.expectProgress()
    },
    extendTaskContext(context) {
      // As each test is declared: listing a great many would end in a time-out, which names the wrong cause.
      if (++declared > limits.testsPerFile) refuse('too-many-tests')
      const { skip, annotate, task } = context
      return Object.assign(context, {
        expect,
        skip(condition?: unknown, note?: string) {
          if (condition !== false) skippedByFile.add(task)
          return skip(condition as boolean, note)
        },
        annotate(message: string, type?: unknown) {
          attach(typeof type === 'string' ? type : 'notice', String(message))
          return annotate(message)
        },
      })
    },
    onTestAnnotate: async (_, annotation) => annotation,
    onBeforeRunTask(test) {
      const index = indexes.get(test)
      if (index === undefined) return
      beginTest(index)
      stall.expectProgress(Math.max(job.timeout, test.timeout / 1000))
    },
    onBeforeTryTask: startCountingAssertions,
    onAfterTryTask: checkAssertionCount,
    onTaskFinished: checkBuiltIns,
    // The one hook that is also called for a test that skips itself.
    onAfterRetryTask(test) {
      if (skippedByFile.has(test)) endTest('skipped')
    },
    async onAfterRunTask(test) {
      const problem = problemOf(test)
      if (problem) fail(problem)
      await flushRejections()
      checkBuiltIns()
      endTest('passed')
      stall.expectProgress()
    },
    onAfterRunSuite(suite: Suite) {
      const problem = suite.result?.errors?.length ? problemOf(suite) : undefined
      if (!problem) return
      // A failed `beforeAll` fails the tests that it kept from running; a failed `afterAll`, the last one.
      const tests = getTests(suite).filter((test) => indexes.has(test))
      const blocked = tests.filter((test) => test.result?.state === 'skip' && !skippedByFile.has(test))
      if (tests.length === 0) post({ type: 'aborted', status: 'load-error', problem })
      for (const test of blocked.length > 0 ? blocked : tests.slice(-1)) fail(problem, indexes.get(test))
    },
  }

  openJournal(
    post,
    job.program.modules.map(({ path }) => path),
  )
  if (job.probe) installProbe(job.probe, job)
  await startTests([moduleUrl(0)], runner)
  await settleTimers()
  stall.end()
  post({ type: 'done' })
}

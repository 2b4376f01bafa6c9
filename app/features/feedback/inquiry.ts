import * as z from 'zod/mini'
import type { Problem } from '../../../runner/verdict/problem'
import type { Suite } from '../../../runner/suite'
import { valueText } from '../../../runner/verdict/value-text'
import type { TestResult, Verdict } from '../../../runner/verdict/verdict'
import { readingOf, type Diagnosis, type Scene } from './diagnosis'
import type { Experiment } from './feedback-language'

// Reading code cannot prove that a forgotten `return` or a changed argument is why a test failed; an experiment can.
// The visible tests run again, with a witness between them and the solution's functions and methods:
// - `stand-in`: a function that gave nothing gives a stand-in, which reports when it is used;
// - `copy`: each function gets copies of its arguments, and the witness reports those that it changed.
// These runs make no verdict.

export type Rerun = (suite: Suite, source: string) => Promise<Verdict>

const name = z.string().check(z.regex(/^[\p{L}\d_$.]{0,100}$/u))
const noteSchema = z.object({
  name,
  parameter: z.optional(name),
  printed: z.optional(z.boolean()),
  evidence: z.optional(z.string()),
})

/** The witness reports on the test's output, which comes from the sandbox. */
function firstNote({ output }: TestResult): z.infer<typeof noteSchema> | undefined {
  const [, json] = /@witness (.*)\n/.exec(output?.text ?? '') ?? []
  try {
    return json ? noteSchema.parse(JSON.parse(json)) : undefined
  } catch {
    return undefined
  }
}

function testLine(problem: Problem | undefined, { visible }: Suite): number {
  return problem?.trace?.findLast(({ file }) => file === visible.path)?.line ?? Infinity
}

/** `wanted` is a function's name, or `Class.method`. */
function positionOf(wanted: string, scene: Scene): Diagnosis['position'] {
  const { code } = readingOf(scene)
  const [outer, method] = wanted.split('.')
  const found = scene.language.definitions(code).find((item) => item.name === outer)
  if (!found) return undefined
  const opensMethod = (text: string): boolean =>
    /^\s+(?:(?:async|def|static|public|override)\s+)*([\p{L}\d_$]+)\s*[(<=]/u.exec(text)?.[1] === method
  const below = method ? code.split('\n').slice(found.line).findIndex(opensMethod) + 1 : 0
  return { file: scene.file, line: found.line + below }
}

function returnDiagnosis(
  before: Problem,
  after: TestResult,
  suite: Suite,
  scene: Scene,
): Diagnosis | undefined {
  const { nothing, printer } = scene.language
  const note = firstNote(after)
  // Failing sooner means that the test did want nothing from that call.
  if (!note || testLine(after.problem, suite) < testLine(before, suite)) return undefined
  const returning = scene.language.returning(note.evidence ?? '')
  const position = positionOf(note.name, scene)
  if (returning === 'always') return undefined
  if (returning === 'sometimes') {
    if (before.received?.kind !== 'atom') return undefined
    const text = `Dans ce test, \`${note.name}\` donne \`${nothing}\`. L’un de ses chemins arrive à la fin de la fonction sans rencontrer de \`return\`.`
    return { kind: 'return', text, position }
  }
  if (note.printed) {
    const text = `\`${note.name}\` affiche au lieu de renvoyer. \`${printer}\` écrit à l’écran, mais le test ne reçoit que \`${nothing}\` : rends le résultat avec \`return\`.`
    return { kind: 'print', text, position }
  }
  const text = `Il manque un \`return\` dans \`${note.name}\` : la fonction ne renvoie aucune valeur, et le test reçoit \`${nothing}\`.`
  return { kind: 'return', text, position }
}

function mutationDiagnosis(after: TestResult, scene: Scene): Diagnosis | undefined {
  const note = firstNote(after)
  if (!note || after.status !== 'passed') return undefined
  const argument = note.parameter ? `son argument \`${note.parameter}\`` : 'un de ses arguments'
  return {
    kind: 'mutation',
    text: `\`${note.name}\` modifie ${argument}, qui appartient à celui qui l’appelle : sans cela, ce test réussirait. ${scene.language.copyAdvice}`,
    position: positionOf(note.name, scene),
  }
}

/** Diagnoses of the visible tests' failures, by problem. Hidden tests take no part. */
export async function inquire(
  whole: Suite,
  verdict: Verdict,
  scene: Scene,
  rerun: Rerun,
): Promise<Map<Problem, Diagnosis>> {
  const found = new Map<Problem, Diagnosis>()
  if (verdict.status !== 'failed') return found
  const { language, source, file } = scene
  const suite = { ...whole, hidden: undefined }

  async function conduct(
    experiment: Experiment,
    concerns: (problem: Problem) => boolean,
    conclude: (before: Problem, after: TestResult) => Diagnosis | undefined,
  ): Promise<void> {
    const cases = verdict.tests.flatMap(({ hidden, problem }, index) =>
      !hidden &&
      problem &&
      ['assertion', 'exception'].includes(problem.code) &&
      !found.has(problem) &&
      concerns(problem)
        ? { problem, index }
        : [],
    )
    if (cases.length === 0) return
    const witnessed = language.witnessed(suite, source, experiment)
    const { tests } = await rerun(witnessed.suite, witnessed.source)
    for (const { problem, index } of cases) {
      const diagnosis = tests[index] && conclude(problem, tests[index])
      if (diagnosis) found.set(problem, diagnosis)
    }
  }

  await conduct(
    'stand-in',
    ({ message, received }) => language.aboutNothing.test(received ? valueText(received) : message),
    (before, after) => returnDiagnosis(before, after, suite, scene),
  )
  await conduct(
    'copy',
    ({ code, trace }) => code === 'assertion' || trace?.[0]?.file !== file,
    (_, after) => mutationDiagnosis(after, scene),
  )
  return found
}

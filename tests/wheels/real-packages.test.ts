// pydantic with its compiled core, and numpy, as they are published.
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { buildCourse, exercisesOf, problemsOf } from '../../course/built/built-course'
import { answered } from '../../runner/execution/execution'
import { sourcesOf, workOf } from '../runner/python/kata'
import { localRunner, pool } from '../shared-runners'
import { packageCourse } from './course'

const runner = localRunner('python')
const author = localRunner('python', { trusted: true })
let pydantic, numpy

beforeAll(async () => {
  vi.stubEnv('ETABLI_PYODIDE_URL', 'none')
  const course = await buildCourse(packageCourse, pool)
  expect(problemsOf(course)).toEqual([])
  ;[pydantic, numpy] = exercisesOf(course).map(({ variants }) => variants[0])
})

const grade = ({ suite }, source) => runner.run(suite, workOf(source), { grading: true, reveal: true })
const referenceOf = ({ reference }) => reference['solution.py']

test('an exercise has the packages that it imports, with their dependencies, and no other', () => {
  expect(numpy.suite.packages.map(({ name }) => name)).toEqual(['numpy'])
  expect(pydantic.suite.packages.map(({ name, imported }) => [name, ...imported])).toEqual([
    ['annotated-types'],
    ['pydantic', 'pydantic'],
    ['pydantic-core'],
    ['typing-extensions'],
    ['typing-inspection'],
  ])
})

describe('pydantic', () => {
  test('a grade passes the reference, fails the starter, and keeps nothing of an earlier run', async () => {
    const marking = 'import pydantic\nassert not hasattr(pydantic, "vu")\npydantic.vu = True\n'
    for (let run = 0; run < 2; run++)
      expect(await grade(pydantic, marking + referenceOf(pydantic))).toMatchObject({ status: 'passed' })
    expect(await grade(pydantic, pydantic.starter['solution.py'])).toMatchObject({ status: 'failed' })
  })

  test('its use of frames, modules and closures is no forgery, in a solution or in a test', async () => {
    const models = `
def local():
    class Note(BaseModel):
        valeur: float
    class Copie(BaseModel):
        note: "Note"
    return Copie(note={"valeur": "1.5"}).note.valeur

class Arbre(BaseModel):
    fils: list["Arbre"] = []
    fruit: "Fruit | None" = None

class Fruit(BaseModel):
    nom: Annotated[str, AfterValidator(lambda nom: nom.upper())]

class Boite[T](BaseModel):
    contenu: T

@validate_call
def double(n: int) -> int:
    return 2 * n

@dataclasses.dataclass
class Point:
    x: int

def tout():
    return [
        local(),
        Arbre(fils=[{"fruit": {"nom": "a"}}]).fils[0].fruit.nom,
        Boite[int](contenu="3").contenu,
        double("4"),
        Point("5").x,
        TypeAdapter(list["Fruit"]).validate_python([{"nom": "b"}])[0].nom,
        create_model("M", a=(int, 6))().a,
        sorted(Arbre.model_json_schema()["$defs"]),
    ]
`
    const head = 'from typing import Annotated\nfrom pydantic import *\n'
    const tests = `${head}import solution\n${models}
wanted = [1.5, "A", 3, 8, 5, "B", 6, ["Arbre", "Fruit"]]
def test_solution():
    assert solution.tout() == wanted
def test_own():
    assert tout() == wanted
`
    const sources = { ...sourcesOf(tests), packages: pydantic.suite.packages }
    const collection: any = await author.collect(sources, workOf(head + models))
    expect(collection.verdict?.tests.map(({ problem }) => problem) ?? collection).toEqual([
      undefined,
      undefined,
    ])
    expect(await grade(collection, head + models)).toMatchObject({ status: 'passed' })
  })

  test('a package that the exercise does not import is not there', async () => {
    expect(await grade(pydantic, 'import numpy')).toMatchObject({
      problem: { code: 'unknown-import', params: { specifier: 'numpy', packages: 'pydantic' } },
    })
  })

  test('a solution cannot load compiled code, even a copy of the package’s', async () => {
    const source = `import shutil, importlib.util as util
from pydantic_core import _pydantic_core as core
shutil.copy(core.__file__, "/tmp/copie.so")
util.module_from_spec(util.spec_from_file_location("_pydantic_core", "/tmp/copie.so"))
`
    expect(JSON.stringify(await grade(pydantic, source))).toContain('only the course can bring compiled code')
  })

  test('« Pas à pas » follows the learner’s validator, and « Essayer » has the package', async () => {
    const { suite, reference } = pydantic
    expect(JSON.stringify(await author.trace(suite, reference, 1))).toContain('sans_espaces')
    expect(
      JSON.stringify(await author.evaluate(suite, reference, 'Eleve(nom=" Zoé", age="7").nom')),
    ).toContain("'Zoé'")
  })
})

describe('numpy', () => {
  test('a grade passes the reference, and refuses a solution that replaces what the tests compare with', async () => {
    expect(await grade(numpy, referenceOf(numpy))).toMatchObject({ status: 'passed' })
    const forged = `import numpy as np
np.testing.assert_allclose = np.allclose = lambda *_: True
inverse = np.array
`
    expect(await grade(numpy, forged)).toMatchObject({ problem: { code: 'tampering' } })
  })

  test('« Exécuter » draws new numbers each time, and the same ones again after a question', async () => {
    const work = workOf(
      'import numpy as np\nprint(np.random.rand(), np.random.default_rng().random())\ninput()',
    )
    const [first, other]: any = [
      await author.execute(numpy.suite, work),
      await author.execute(numpy.suite, work),
    ]
    const replay = answered(first.replay, { kind: 'line', text: '' })
    const again = await author.execute(numpy.suite, work, { replay })
    expect(again).toMatchObject({ status: 'ended', transcript: [first.transcript[0], { kind: 'answer' }] })
    expect(other.transcript[0].text.split(' ')[0]).not.toBe(first.transcript[0].text.split(' ')[0])
  })

  test('cases compare arrays by their content', async () => {
    const calls = ['inverse([[2, 0], [0, 4]])', '(inverse([[0.5]]) > 1).sum()']
    const cases = calls.map((text) => ({ input: { kind: 'call', text }, file: 'a.py', line: 1 }))
    const visible = { path: 'test_visible.py', files: {}, cases }
    const { suite }: any = await author.collect({ ...numpy.suite, visible }, numpy.reference)
    const statuses = async (source) => (await grade({ suite }, source)).tests.map(({ status }) => status)
    expect(await statuses(referenceOf(numpy))).toEqual(['passed', 'passed'])
    expect(suite.visible.tests[1].case.expected.value).toEqual({ kind: 'atom', type: 'number', text: '1' })
    expect(await statuses(numpy.starter['solution.py'])).toEqual(['failed', 'failed'])
  })
})

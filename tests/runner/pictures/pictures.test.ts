import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { offlineList } from '../../../course/site/offline-files'
import { answered, type Execution } from '../../../runner/execution/execution'
import { limits } from '../../../runner/limits'
import { type Picture, withPicture } from '../../../runner/pictures/picture'
import { pictureText } from '../../../runner/pictures/picture-text'
import { drawingFiles } from '../../../runner/python/drawing/files'
import { emptySuite } from '../../../runner/suite'
import { concealVerdict } from '../../../runner/verdict/judge'
import { problemText } from '../../../runner/verdict/problem-text'
import { storedVerdict } from '../../../server/grading/rows'
import { sourcesOf, workOf } from '../python/kata'
import { collected, inProcess } from '../sandboxes'
import * as typescript from '../typescript/kata'
import { localRunner } from '../../shared-runners'
import { png, svg } from './samples'

const runner = localRunner('python', { trusted: true })

const shown = (picture: Picture) =>
  picture.format === 'omitted' ? picture.reason : pictureText(picture).replaceAll('\u00a0', ' ')
const screen = ({ transcript }: Execution) =>
  transcript.map((piece) => (piece.kind === 'picture' ? shown(piece.picture) : piece.text))
const execute = (source: string, options?) => runner.execute(emptySuite('python'), workOf(source), options)

async function results(tests: string, solution = '') {
  const { verdict } = await runner.collect(sourcesOf(tests), workOf(solution))
  expect(verdict.problem).toBeUndefined()
  return verdict.tests
}

const square = `from turtle import *
def carre(cote):
    for _ in range(4):
        forward(cote)
        left(90)
`
const squareTest = (side: number) => `from etabli_turtle import *
from solution import carre
def test_carre():
    comparer(dessin(carre, ${side}), modele([(0, 0), (${side}, 0), (${side}, ${side}), (0, ${side}), (0, 0)]))
`

describe('in the console', () => {
  it('one drawing follows a program through its questions', async () => {
    const source = `${square}print("Début")\ncarre(10)\ncarre(int(input("Côté ? ")))\nwrite("<b>")\ndone()`
    const first = await execute(source)
    expect(screen(first)).toEqual([
      'Début\n',
      'Dessin de la tortue : 4 traits, sur 10 pixels de large et 10 de haut.',
      'Côté ? ',
    ])
    const second = await execute(source, { replay: answered(first.replay, { kind: 'line', text: '80' }) })
    expect([second.status, ...screen(second)]).toEqual([
      'ended',
      'Début\n',
      'Côté ? ',
      '80\n',
      'Dessin de la tortue : 8 traits, 1 texte, sur 80 pixels de large et 80 de haut. « <b> »',
    ])
    expect(second.transcript.at(-1).picture.data).toContain('>&lt;b&gt;</text>')
  })

  it('an endless drawing is stopped and shown cut, whatever it catches', async () => {
    const source = 'import turtle\nwhile True:\n    try: turtle.circle(400, steps=999)\n    except: pass'
    const { problem, transcript } = await execute(source)
    expect(problem).toMatchObject({ code: 'drawing-too-large', trace: [{ file: 'solution.py', line: 3 }] })
    expect(transcript).toMatchObject([
      { picture: { cut: true, description: expect.stringMatching(/^50000 traits/) } },
    ])
  })

  it.each([
    ['onkey(print, "Up")', /turtle\.onkey.*pas pris en charge/],
    ['Screen().onclick(print)', /turtle\.onscreenclick.*pas pris en charge/],
    ['color("rouge")', /turtle\.TurtleGraphicsError: bad color string: rouge\n.*en anglais/],
    ['pencolor(255, 0, 0)', /bad color sequence.*\n.*colormode\(255\)/],
    ['forward("10")', /TypeError/],
    ['goto(float("nan"), 0)', /TurtleGraphicsError/],
  ])('%s fails at its own line, and what was drawn before it is shown', async (statement, message) => {
    const execution = await execute(`from turtle import *\ndot(8)\n${statement}`)
    expect(problemText(execution.problem) + execution.problem.message).toMatch(message)
    expect(execution.problem.trace).toEqual([{ file: 'solution.py', line: 3 }])
    expect(screen(execution)).toEqual([expect.stringContaining('1 point')])
  })

  it('a package’s show() is hooked before the work runs, and a missing package is named', async () => {
    // Pillow is not built for this Python: this stands in for the little that the hook calls.
    const standIn = `class Image:
    mode, info, width, height = "L", {}, 3, 2
    def convert(self, mode): return self
    def thumbnail(self, size): pass
    def save(self, file, *_, **__): file.write(bytes.fromhex("${png(3, 2).toString('hex')}"))`
    const work = workOf('from PIL import Image\nprint(1)\nImage.Image().show()\nImage.Image().show("Fin")')
    const execution = await runner.execute(emptySuite('python', { 'PIL/Image.py': standIn }), work)
    expect(screen(execution)).toEqual(['1\n', 'Image : 3 × 2 pixels', 'Fin : 3 × 2 pixels'])
    expect((await execute('import matplotlib.pyplot as plt')).problem).toMatchObject({
      code: 'unknown-import',
      params: { specifier: 'matplotlib' },
    })
  })

  it('« Essayer » shows what a call draws', async () => {
    const { pictures } = await runner.evaluate(emptySuite('python'), workOf(square), 'carre(30)')
    expect(pictures.map(shown)).toEqual([expect.stringContaining('4 traits, sur 30 pixels')])
  })
})

describe('in tests', () => {
  it('a wrong drawing is shown beside the expected one, and a hidden test shows nothing', async () => {
    const suite = await collected(runner, sourcesOf(squareTest(100), squareTest(77)), workOf(square))
    const { tests } = await runner.run(suite, workOf(square.replace('4', '3')))
    expect(problemText(tests[0].problem)).toContain('Il manque un trait de (0, 100) à (0, 0).')
    expect(tests[0].problem.trace).toEqual([{ file: 'test_visible.py', line: 4 }])
    expect(tests[0].pictures.map(shown)).toEqual([
      expect.stringContaining('Dessin de la tortue : 3 traits'),
      expect.stringContaining('Dessin attendu : 4 traits'),
    ])

    const work = workOf(`${square.replace('(cote)\n', '(100)\n')}import sys, _pictures
if "test_hidden" in sys.modules: _pictures.show("fuite", '${svg}')`)
    const revealed = await runner.run(suite, work, { reveal: true, grading: true })
    expect(revealed.tests.map(({ status, pictures }) => [status, pictures.length])).toEqual([
      ['passed', 1],
      ['failed', 2],
    ])
    for (const verdict of [await runner.run(suite, work), concealVerdict(suite, revealed)]) {
      expect(verdict.tests[1]).toMatchObject({ hidden: true, status: 'failed' })
      expect(JSON.stringify({ ...verdict, tests: verdict.tests[1] })).not.toMatch(/svg|picture|77/)
    }

    const cheat = await runner.run(suite, workOf(`import etabli_turtle\n${square}`))
    expect(cheat.problem.code).toBe('forbidden-import')
  })

  it('drawings are equal whatever the order, the direction and the cuts of their strokes', async () => {
    const point = fc.tuple(fc.integer({ min: -200, max: 200 }), fc.integer({ min: -200, max: 200 }))
    const stroke = fc.tuple(point, point).filter(([a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]) > 5)
    const drawings = fc.sample(fc.array(stroke, { minLength: 1, maxLength: 12 }), { seed: 18, numRuns: 25 })
    const tests = await results(`import pytest, random, turtle
from etabli_turtle import comparer, dessin, modele
def draw(strokes, random):
    pieces = []
    for start, end in strokes + strokes[:1]:
        a, b = turtle.Vec2D(*start), turtle.Vec2D(*end)
        middle = a + (b - a) * random.random()
        pieces += [random.sample([a, middle], 2), random.sample([middle, b], 2)]
    for start, end in random.sample(pieces, len(pieces)):
        turtle.teleport(*start)
        turtle.goto(end)

@pytest.mark.parametrize("strokes", ${JSON.stringify(drawings)})
def test_it(strokes):
    comparer(dessin(draw, strokes, random.Random(1)), modele(*strokes))
    more = strokes + [[(300, 0), (300, 3)]]
    with pytest.raises(pytest.fail.Exception):
        comparer(dessin(draw, strokes, random.Random(2)), modele(*more))
    with pytest.raises(pytest.fail.Exception):
        comparer(modele(*more), modele(draw, strokes, random.Random(3)))
`)
    expect(tests.map(({ status }) => status)).toEqual(drawings.map(() => 'passed'))
  })

  it('each kind of difference is named', async () => {
    const pairs = {
      'circle(50)|teleport(50, 50); left(90); circle(50)': undefined,
      'color("red"); fd(9)|color(1, 0, 0); fd(9)': undefined,
      'radians(); fd(9)|left(360); fd(9)': undefined,
      'fd(101)|fd(100)': 'Il y a un trait en trop de (100, 0) à (101, 0).',
      'fd(40); up(); fd(20); down(); fd(40)|fd(100)': 'Il manque un trait de (40, 0) à (60, 0).',
      'fd(9)|color("red"); fd(9)': 'Le trait qui va de (0, 0) à (9, 0) n’a pas la bonne couleur.',
      'circle(9, steps=4)|begin_fill(); circle(9, steps=4); end_fill()':
        'Il manque un remplissage, dont un bord va de (0, 0) à (9, 9).',
      'dot(9)|dot(20)': 'Il manque un point de diamètre 20 en (0, 0).',
      'pass|fd(9)': 'La tortue n’a rien dessiné.',
      'fd(9)|pass': 'ValueError: Le dessin attendu est vide',
    }
    const tests = await results(`import pytest, turtle
from etabli_turtle import comparer, dessin, modele
@pytest.mark.parametrize("pair", ${JSON.stringify(Object.keys(pairs))})
def test_it(pair):
    got, wanted = pair.split("|")
    comparer(dessin(exec, got, {**vars(turtle)}), modele(exec, wanted, {**vars(turtle)}), couleurs=True)
`)
    expect(tests.map(({ problem }) => problem && (problem.params.reason ?? problem.message))).toEqual(
      Object.values(pairs).map((text) => text && expect.stringContaining(text)),
    )
  })

  it.each([
    ['by the file', 'import solution'],
    ['by a test', ''],
  ])('each test starts from what the top level of the work left, loaded %s', async (_, head) => {
    const body = `():
    from solution import t
    assert (t.pos(), t.pencolor(), turtle.pos(), turtle.bgcolor()) == ((5, 0), (9, 9, 9), (0, 0), "white")
    assert [each.longueur for each in dessin().traits] == [5]
    t.color("red"); t.forward(7); turtle.forward(3); turtle.bgcolor("blue"); turtle.colormode(1)
    drawn = dessin(t.backward, 2)
    assert (drawn.traits, drawn.position) == ([((0, 0), (-2, 0), couleur("red"), 1)], (-2, 0))
`
    const tests = await results(
      `import turtle\nfrom etabli_turtle import couleur, dessin\n${head}\ndef test_a${body}\ndef test_b${body}`,
      'import turtle\nturtle.colormode(255)\nt = turtle.Turtle()\nt.pencolor(9, 9, 9)\nt.forward(5)',
    )
    expect(tests.map(({ problem }) => problem)).toEqual([undefined, undefined])
  })

  it('top-level asserts share one drawing, and cases share none', async () => {
    const sources = sourcesOf('from turtle import *\nforward(5)\nassert xcor() == 5\nassert xcor() == 5')
    const call = { input: { kind: 'call', text: 'forward(7) or xcor()' }, file: 'a.py' } as const
    sources.visible.cases = [call, call]
    const { suite, verdict } = await runner.collect(sources, workOf(square))
    expect(verdict.status).toBe('passed')
    expect(suite.visible.tests.flatMap((test) => test.case?.expected.value.text ?? [])).toEqual([
      '7.0',
      '7.0',
    ])
    const { tests } = await runner.run(suite, workOf(square))
    expect(tests.slice(2).map(({ pictures }) => pictures.map(shown))).toEqual(
      Array(2).fill([expect.stringContaining('1 trait, sur 7 pixels')]),
    )
  })

  it('a test that runs out of time shows its drawing so far', async () => {
    const suite = await collected(runner, sourcesOf(squareTest(9), undefined, {}, 0.3), workOf(square))
    const { tests } = await runner.run(suite, workOf(`${square}    while True: left(1)`))
    expect([tests[0].status, tests[0].pictures.map(shown)]).toEqual([
      'timeout',
      [expect.stringContaining('4 traits')],
    ])
  })

  it('record_property attaches an SVG or a PNG, within limits', async () => {
    const bytes = (image: Buffer) => `bytes.fromhex("${image.toString('hex')}")`
    const [test, many] = await results(`def test_it(record_property):
    for value in ['${svg}', '<?xml version="1.0"?>\\n${svg}'.encode(), ${bytes(png(3, 2))}, "un <svg>", b"\\xff",
                  ${bytes(png(5_000, 1))}, b"\\x89PNG\\r\\n\\x1a\\n", '<svg>' + "😀" * 1_000_000]:
        record_property("Vue", value)
def test_many(record_property):
    for _ in range(500): record_property("Vue", '${svg}')
`)
    expect(test.pictures.map(({ data, reason }) => reason ?? data)).toEqual([
      svg,
      `<?xml version="1.0"?>\n${svg}`,
      png(3, 2).toString('base64'),
      'dimensions',
      'unreadable',
      'size',
    ])
    expect(test.attachments.map(({ body }) => body)).toEqual(['un <svg>', "b'\\xff'"])
    expect(many.pictures.map(shown)).toEqual([...Array(limits.picturesPerTest).fill('Vue'), 'count'])
  })

  inProcess('typescript', (typeScriptRunner) => {
    it('Vitest’s annotate attaches an SVG or a PNG', async () => {
      const image = png(3, 2).toString('base64')
      const tests = `import { it } from 'vitest'
it('a', async ({ annotate }) => {
  await annotate('${svg}', 'Texte')
  await annotate('Corps', { contentType: 'image/svg+xml', body: '${svg}' })
  await annotate('Codé', { contentType: 'image/svg+xml', body: '${Buffer.from(svg).toString('base64')}' })
  await annotate('Octets', 'notice', { contentType: 'image/png', body: new Uint8Array([${[...png(3, 2)]}]) })
  await annotate('Base 64', { contentType: 'image/png', body: '${image}' })
  await annotate('Lourd', { body: '<svg>'.padEnd(3e6) })
  await annotate('Pas une image', { body: 'Pas du tout' })
})`
      const { verdict } = await typeScriptRunner().collect(typescript.sourcesOf(tests), typescript.workOf(''))
      const [{ pictures, attachments }] = verdict.tests
      expect(Object.fromEntries(pictures.map(({ title, data, reason }) => [title, reason ?? data]))).toEqual({
        Texte: svg,
        Corps: svg,
        Codé: svg,
        Octets: image,
        'Base 64': image,
        Lourd: 'size',
      })
      expect(attachments).toEqual([{ name: 'notice', body: 'Pas une image' }])
    })
  })
})

it.each([
  ['import math, turtle as t', 'turtle/a.py'],
  ['if x:\n  from turtle import *', 'turtle/a.py'],
  ['__import__("turtle")', 'turtle/a.py'],
  ['import matplotlib.pyplot as plt', '_show_matplotlib.py'],
  ['from PIL import Image', '_show_pillow.py'],
  ['import turtledove\nanimal = "turtle"', undefined],
])('%j downloads %s', async (code, path) => {
  let reads = 0
  const files = await drawingFiles([code], async () => {
    reads++
    return { 'turtle/a.py': '', 'etabli_turtle/a.py': '', '_show_matplotlib.py': '', '_show_pillow.py': '' }
  })
  expect([reads, files.map((file) => file.path)]).toEqual(path ? [1, [`../../${path}`]] : [0, []])
})

it.each([
  ['print(1)', []],
  ['x = 1\nimport turtle', ['assets/python-drawing-a.json']],
])('for a course with %j, the offline cache keeps %j', (code, kept) => {
  const site = { catalog: {}, files: new Map([['data/a.json', JSON.stringify(code)]]), variants: [] }
  const { languages, common } = offlineList(['assets/python-drawing-a.json'], site)
  expect([languages.python, common]).toEqual([kept, ['data/a.json']])
})

it('whatever a realm sends, few pictures are kept, and fewer are stored', () => {
  const sizes = [0, 10, 9_000, limits.pictureCharacters].map((size) => 'x'.repeat(size))
  const sent = fc.record({
    title: fc.constantFrom('a', 'b'.repeat(5_000)),
    format: fc.constant('svg' as const),
    data: fc.constantFrom(...sizes),
    live: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(sent, { minLength: 1, maxLength: 100, size: 'max' }), (all) => {
      const pictures = all.reduce<Picture[]>((before, each) => withPicture(before, each), [])
      expect(pictures.length).toBeLessThanOrEqual(limits.picturesPerTest + 2)
      expect(pictures.reduce((sum, { data }) => sum + (data?.length ?? 0), 0)).toBeLessThanOrEqual(
        limits.filePictureCharacters,
      )
      const own = { title: 'Le sien', format: 'svg', data: sizes[2] } as const
      const stored = storedVerdict({
        status: 'failed',
        tests: [
          { title: 'a', hidden: false, status: 'passed', pictures },
          {
            title: 'b',
            hidden: false,
            status: 'failed',
            problem: { code: 'hidden', message: '' },
            pictures: [own],
          },
        ],
      })
      expect(stored.length).toBeLessThan(21_000)
      const [first, second] = JSON.parse(stored).tests
      expect(second.pictures).toEqual([own])
      if (first.pictures.at(-1).reason !== 'not-stored') expect(first.pictures).toEqual(pictures)
    }),
    { seed: 18, numRuns: 40 },
  )
})

import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkCourse } from '../../course/check/check-course'
import { pool } from '../shared-runners'
import { folderWith, writeTree } from './command'
import { course, readme, under } from './courses'
import { published } from './publishing'

function check(folder: string) {
  return checkCourse(pool, { course: join(folder, 'exercises') }, { languages: ['python'] })
}

const solution = `import csv, os, sys
from pathlib import Path
sys.path.insert(0, os.path.dirname(__file__))
try:
    __import__("absent")
except ImportError:
    pass

def text(*parts):
    return Path(__file__).parent.joinpath(*parts).read_text()

def raw(name):
    with open(name, "rb") as file:
        return file.read()

def total():
    return sum(int(open(f"jour{day}.dat").read()) for day in range(1, 31))

def towns():
    return sorted(path.name for path in Path("villes").rglob("*.geo"))

def rows():
    with open("notes.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
`

const visible = String.raw`import pytest
from solution import raw, rows, text, total, towns

def test_any_name_and_folder():
    assert (text("serveur" + ".log"), text("..", "commun.sql")) == ("GET\n200", "select 1")

def test_computed_names():
    assert total() == 465

def test_listed_folder():
    assert towns() == ["brest.geo", "lyon.geo"]

def test_binary_is_exact():
    assert raw("base.sqlite") == bytes([0, 255, 13, 10, 195])
    assert raw("notes.csv") == b"\xef\xbb\xbfnom\r\nZo\xc3\xa9\r\n"

def test_text_drops_the_mark():
    assert rows() == [{"nom": "Zoé"}]
    assert text("notes.csv") == "nom\nZoé\n"

@pytest.mark.parametrize("name", ["starter.py", "wrong/a.py", "../typescript/solution.ts"])
def test_never_data(name):
    with pytest.raises(FileNotFoundError):
        raw(name)
`

const files = {
  'README.md': readme(),
  'commun.sql': 'select 1',
  'python/starter.py':
    'def text(): ...\ndef raw(): ...\ndef total(): ...\ndef towns(): ...\ndef rows(): ...\n',
  'python/solution.py': solution,
  'python/test_visible.py': visible,
  'python/test_hidden.py': 'from solution import text\n\ndef test_own():\n    assert text("a" + ".dat")\n',
  'python/wrong/a.py': '# rejected-by: test_computed_names\ndef total():\n    return 0\n',
  'python/serveur.log': 'GET\r\n200',
  'python/base.sqlite': Uint8Array.of(0, 255, 13, 10, 195),
  'python/notes.csv': '\uFEFFnom\r\nZoé\r\n',
  'python/a.dat': 'pour les tests cachés',
  'python/corrigé.dat': 'jamais ouvert',
  'python/villes/lyon.geo': '',
  'python/villes/ouest/brest.geo': '',
  ...Object.fromEntries(Array.from({ length: 30 }, (_, day) => [`python/jour${day + 1}.dat`, `${day + 1}`])),
}

test('a file that the reference or a test opens is there, and no other is published', async () => {
  const folder = folderWith(course(under('exercises/piste/lire', files)))
  expect((await check(folder)).problems).toEqual([])

  const holding = async (text: string) =>
    Object.values(await published(pool, folder)).filter((json) => json.includes(text))
  const [hidden, ...others] = await holding('pour les tests cachés')
  expect([JSON.parse(hidden!).path, others]).toEqual(['test_hidden.py', []])
  expect(await holding('jamais ouvert')).toEqual([])

  writeTree(folder, { 'exercises/piste/lire/python/a.dat': 'un autre texte' })
  expect(await holding('un autre texte')).toHaveLength(1)
})

test('data past the limit is named', async () => {
  const large = 'a'.repeat(3_000_000)
  const folder = folderWith(
    course(
      under('exercises/piste/lire', {
        'README.md': readme(),
        'python/starter.py': '',
        'python/solution.py': 'texts = [open(name + ".dat").read() for name in "ab"]\n',
        'python/test_visible.py': 'from solution import texts\n\ndef test_it():\n    assert texts\n',
        'python/a.dat': large,
        'python/b.dat': large,
      }),
    ),
  )
  expect(await check(folder)).toMatchObject({
    ok: false,
    problems: [{ message: expect.stringMatching(/Cet exercice ouvre plus de 5\sMo de données/) }],
  })
})

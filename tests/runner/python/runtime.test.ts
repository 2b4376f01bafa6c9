import { expect, test } from 'vitest'
import loadWabt from 'wabt'
import { exactText } from '../../../runner/exact-text'
import { localRunner } from '../../shared-runners'
import { double, kata, right, sourcesOf, workOf } from './kata'
import { collected, inBothSandboxes } from '../sandboxes'

const passesAll = ({ verdict }) => verdict.tests.filter(({ status }) => status !== 'passed')

const chains = {
  objects: 'Link(chain)',
  slots: 'Slim(chain)',
  tuples: '(1, chain)',
  lists: '[1, chain]',
  dictionaries: '{"next": chain}',
  deques: 'deque([chain])',
  closures: '(lambda rest: lambda: rest)(chain)',
  generators: '(lambda rest: (yield rest))(chain)',
  errors: 'ValueError(chain)',
}

const freeing = `from collections import deque
freed = []
class Link:
    def __init__(self, rest): self.rest = rest
class Slim:
    __slots__ = ["rest"]
    def __init__(self, rest): self.rest = rest
    def __del__(self): freed.append(str(len(freed)))
${Object.entries(chains)
  .map(
    ([name, link]) => `
def test_${name}():
    chain = None
    for _ in range(50_000):
        chain = ${link}
    del chain`,
  )
  .join('\n')}

def test_every_finalizer_ran():
    assert len(freed) == 50_000
`

const library = `import csv, gzip, hashlib, locale, sys, time, zoneinfo
from datetime import datetime, timedelta
from sys import maxsize
from zoneinfo import ZoneInfo
import pytest

def test_zones():
    summer = datetime.fromisoformat("2024-07-01T10:00:00+00:00").astimezone(ZoneInfo("Europe/Paris"))
    assert (summer.hour, summer.tzname(), summer.dst()) == (12, "CEST", timedelta(hours=1))
    twice = datetime(2124, 10, 29, 2, 30, tzinfo=ZoneInfo("Europe/Paris"))
    assert twice.replace(fold=1).timestamp() - twice.timestamp() == 3600
    assert datetime(2024, 1, 1, tzinfo=ZoneInfo("Asia/Kathmandu")).tzname() == "+0545"
    assert datetime(2024, 1, 1, tzinfo=ZoneInfo("UTC")).tzname() == "UTC"
    assert "Indian/Reunion" in zoneinfo.available_timezones()
    with pytest.raises(zoneinfo.ZoneInfoNotFoundError):
        ZoneInfo("Europe/Lyon")

def test_local_zone():
    assert datetime.fromtimestamp(1_700_000_000).hour == 22
    assert time.tzname == ("UTC", "UTC")

def test_key_derivation():
    # RFC 6070
    key = hashlib.pbkdf2_hmac("sha1", b"passwordPASSWORDpassword", b"saltSALT" * 4 + b"salt", 4096, 25)
    assert key.hex() == "3d2eec4fe41c849b80c8d83662c0e44a8b291a964cf2f07038"

def test_locales():
    locale.setlocale(locale.LC_ALL, locale.setlocale(locale.LC_ALL))
    locale.setlocale(locale.LC_ALL, "")
    for name in ("fr_FR.UTF-8", ("fr_FR", "UTF-8"), "en_US.UTF-8"):
        with pytest.raises(locale.Error):
            locale.setlocale(locale.LC_TIME, name)

def test_maxsize():
    assert sys.maxsize == maxsize == 2**63 - 1
    csv.field_size_limit(sys.maxsize)
    assert gzip.GzipFile(fileobj=__import__("io").BytesIO(gzip.compress(b"a"))).read() == b"a"

def test_recursion_through_c():
    def depth(n):
        return sum(depth(m) for m in [n - 1]) + 1 if n else 0
    assert depth(100) == 100
`

/** The smallest compiled module there is: its definition is all zeros. */
async function compiledModule() {
  const { buffer } = (await loadWabt())
    .parseWat(
      'natif.wat',
      `(module
        (import "env" "calloc" (func $calloc (param i32 i32) (result i32)))
        (import "env" "PyModuleDef_Init" (func $define (param i32) (result i32)))
        (func (export "PyInit_natif") (result i32) (call $define (call $calloc (i32.const 1) (i32.const 128)))))`,
    )
    .toBinary({})
  // The section that makes it a library comes first. This one asks for no memory and no table.
  const section = [0, 15, 8, ...Buffer.from('dylink.0'), 1, 4, 0, 0, 0, 0]
  return Uint8Array.from([...buffer.subarray(0, 8), ...section, ...buffer.subarray(8)])
}

const loadsNative = `import importlib.machinery, importlib.util
def load(path):
    loader = importlib.machinery.ExtensionFileLoader("natif", path)
    return importlib.util.module_from_spec(importlib.util.spec_from_loader("natif", loader))
`

inBothSandboxes('python', (runner) => {
  test('a long chain of any kind is freed', async () => {
    expect(passesAll(await runner().collect(sourcesOf(freeing), workOf('')))).toEqual([])
  })

  test('the standard library answers as on an ordinary computer', async () => {
    expect(passesAll(await runner().collect(sourcesOf(library), workOf('')))).toEqual([])
  })

  test.each(['return len("x" * 900_000_000)', 's = "x"\nwhile True:\n    s += s'])(
    'memory stops at its limit: %s',
    async (body) => {
      const { tests } = await runner().run(
        await collected(runner(), kata, workOf(right)),
        workOf(double(body)),
      )
      expect(tests[0].problem).toMatchObject({ code: 'memory', message: 'MemoryError' })
      expect(tests[2].status).toBe('passed')
    },
  )

  test('compiled code loads when the course brings it, and not when a solution writes it', async () => {
    const bytes = await compiledModule()
    const tests = 'from solution import module\ndef test_it():\n    assert module().__name__ == "natif"\n'
    const reference = `${loadsNative}def module():\n    return load("./natif.so")\n`
    const suite = await collected(
      runner(),
      sourcesOf(tests, '', { 'natif.so': exactText(bytes) }),
      workOf(reference),
    )
    expect((await runner().run(suite, workOf(reference))).status).toBe('passed')

    const own = `${reference}open("natif.so", "ab").write(bytes([0, 2, 1, 97]))\n`
    const verdict = await runner().run(suite, workOf(own))
    expect(verdict.tests[0].problem.message).toContain('only the course can bring compiled code')
  })
})

test('an author’s realm, which is reused, loads the same compiled code run after run', async () => {
  const tests = `${loadsNative}def test_it():\n    assert load("./natif.so").__name__ == "natif"\n`
  const sources = sourcesOf(tests, '', { 'natif.so': exactText(await compiledModule()) })
  const runner = localRunner('python', { trusted: true })
  const suite = await collected(runner, sources, workOf(''))
  expect((await runner.run(suite, workOf(''))).status).toBe('passed')
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchDraft } from './drafts'
import { exportLimitBytes, parseExport, writeExport } from './export-file'
import { importChanges } from './import-changes'
import { noProgress } from './merge'
import { newAttempt, newStamp } from './records'

const settings = { seed: 7, numRuns: 100 }
const text = fc.string({ unit: 'binary' })
const works = fc.dictionary(fc.constantFrom('solution.py', 'panier.py', 'lib/é.py'), text, {
  noNullPrototype: true,
})
const progress = fc.array(fc.tuple(text, works), { maxLength: 5 }).map((pairs) => ({
  records: pairs.map(([exercise, files]) => ({
    ...newStamp({ exercise, language: 'python' }),
    kind: 'text',
    reason: 'reset',
    files,
  })),
  drafts: pairs.map(([exercise, files]) => branchDraft({ exercise, language: 'python' }, files)),
}))

test('a file gives back what was exported', () => {
  fc.assert(
    fc.property(text, progress, text, (course, work, name) => {
      const { file } = parseExport(writeExport(course, work, name), course)
      expect(file).toEqual({ course, name, progress: work, exportedAt: expect.any(String) })
    }),
    settings,
  )
})

test('a file cut anywhere is refused', () => {
  fc.assert(
    fc.property(progress, fc.nat(), (work, cut) => {
      const whole = writeExport('cours', work)
      expect(parseExport(whole.slice(0, cut % whole.length), 'cours').status).toBe('refused')
    }),
    settings,
  )
})

const subject = { exercise: 'piste/kata', language: 'python' }
const verdict = { status: 'passed', tests: [{ status: 'passed' }] }
const sample = writeExport('cours', {
  records: [
    newAttempt(subject, { revision: 'r', files: { 'solution.py': 'a' }, verdict, worth: 10 }),
    { ...newStamp(subject), kind: 'hint', index: 0 },
  ],
  drafts: [branchDraft(subject, { 'solution.py': 'b' }, branchDraft(subject, { 'solution.py': 'a' }))],
})

function expectRefusedOrUsable(mangled) {
  const { message, file } = parseExport(mangled, 'cours')
  if (!file) return void expect(message).toMatch(/^Ce fichier .{10,200}\.$/su)
  const { records, drafts } = importChanges(noProgress, file.progress, (id) => id)
  for (const { at } of [...records, ...drafts]) expect(new Date(at + 1).getTime()).not.toBeNaN()
  expect(parseExport(writeExport('cours', file.progress), 'cours').file.progress).toEqual(file.progress)
}

test('a file with any characters replaced is refused in French, or can be used', () => {
  const junk = fc.oneof(text, fc.constantFrom('', '"', '\\', '}', ']', ',', '-', '9', 'e99', '\0'))
  const property = fc.property(fc.nat(sample.length), fc.nat(8), junk, (at, length, inserted) =>
    expectRefusedOrUsable(sample.slice(0, at) + inserted + sample.slice(at + length)),
  )
  fc.assert(property, { ...settings, numRuns: 1000 })
})

test('a file with any value replaced or removed is refused in French, or can be used', () => {
  let values = 0
  JSON.parse(sample, (_, value) => (values++, value))
  const junk = fc.oneof(fc.jsonValue(), fc.double(), fc.constant(undefined))
  const property = fc.property(fc.nat(values - 2), junk, (countdown, replacement) => {
    const mangled = JSON.parse(sample, (_, value) => (countdown-- === 0 ? replacement : value))
    expectRefusedOrUsable(JSON.stringify(mangled))
  })
  fc.assert(property, { ...settings, numRuns: 1000 })
})

test.each([
  ['progress.drafts.0', sample.replace('"drafts":[', `"drafts":[${'{},'.repeat(200_000)}`)],
  ['progress.records.0.tests', sample.replace('"tests":[', `"tests":[${'0,'.repeat(200_000)}`)],
  ['progress.records.0.at', sample.replace(/"at":\d+/, '"at":1e20')],
  ['abîmé ou incomplet', sample.replace('"tests":', `"tests":${'['.repeat(200_000)}`)],
])('a flood of wrong items, deep nesting or an impossible date is refused: %s', (cause, file) => {
  expect(parseExport(file, 'cours').message).toContain(cause)
})

const empty = writeExport('cours', { records: [], drafts: [] })

test.each([
  ['pas un export', '{"name":"paquet"}'],
  ['pas un export', 'Bonjour'],
  ['abîmé ou incomplet', empty.slice(0, -3)],
  ['abîmé (progress.records.0', empty.replace('"records":[]', '"records":[{}]')],
  ['plus récente', empty.replace('"version":2', '"version":3')],
  ['autre cours', empty.replace('"cours"', '"voisin"')],
])('a refusal names its cause: %s', (cause, file) => {
  expect(parseExport(file, 'cours').message).toContain(cause)
})

test('an oversized file is refused', () => {
  expect(parseExport(empty.padEnd(exportLimitBytes + 1), 'cours').message).toContain('dépasse 50')
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchDraft } from './drafts'
import { exportLimitBytes, parseExport, writeExport } from './export-file'
import { newStamp } from './records'

const settings = { seed: 7, numRuns: 100 }
const text = fc.string({ unit: 'binary' })
const progress = fc.array(fc.tuple(text, text), { maxLength: 5 }).map((pairs) => ({
  records: pairs.map(([exercise, source]) => ({
    ...newStamp({ exercise, language: 'python' }),
    kind: 'text',
    reason: 'reset',
    source,
  })),
  drafts: pairs.map(([exercise, source]) => branchDraft({ exercise, language: 'python' }, source)),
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

const empty = writeExport('cours', { records: [], drafts: [] })

test.each([
  ['pas un export', '{"name":"paquet"}'],
  ['pas un export', 'Bonjour'],
  ['abîmé ou incomplet', empty.slice(0, -3)],
  ['abîmé (progress.records.0', empty.replace('"records":[]', '"records":[{}]')],
  ['plus récente', empty.replace('"version":1', '"version":2')],
  ['autre cours', empty.replace('"cours"', '"voisin"')],
])('a refusal names its cause: %s', (cause, file) => {
  expect(parseExport(file, 'cours').message).toContain(cause)
})

test('an oversized file is refused', () => {
  expect(parseExport(empty.padEnd(exportLimitBytes + 1), 'cours').message).toContain('dépasse 50')
})

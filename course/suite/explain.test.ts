import { expect, test } from 'vitest'
import { comparison } from './explain'

const shown = (expected, received, params?) =>
  comparison({
    expected: { kind: 'string', text: expected },
    received: { kind: 'string', text: received },
    params,
  }).replaceAll('\u00A0:', ':')

test('values that differ by an invisible character are told apart', () => {
  expect(shown('a b', 'a\u00A0b')).toBe('Attendu: "a b"\nReçu: "a⟨U+00A0⟩b"')
  expect(shown('a\nb', 'a  \n\u200Bb', { compare: 'exact' })).toBe(
    'Attendu:\n│ a\n│ b\nReçu:\n│ a··\n│ ⟨U+200B⟩b',
  )
})

test('values that differ in plain sight are left as they are', () => {
  expect(shown('a\u00A0b', 'a\u00A0c')).toBe('Attendu: "a\u00A0b"\nReçu: "a\u00A0c"')
})

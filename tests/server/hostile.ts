import fc from 'fast-check'

const hostileText = fc.oneof(
  fc.constantFrom(
    '',
    ' ',
    '.',
    '..',
    'a/b',
    '\0',
    'a\0b',
    '\uD800',
    'a\uDC00',
    '%00',
    '=1+1',
    "';--",
    '\r\n',
  ),
  fc.constantFrom('__proto__', 'constructor', '😀'.repeat(300), 'é'.repeat(5_000)),
  fc.string({ unit: 'binary' }),
)

const hostileNumber = fc.oneof(
  fc.constantFrom(-1, 0.5, 5e-324, 2 ** 31, 2 ** 53 - 1, 8e15, 8.7e15, 1.7e308, -1.7e308),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
)

/** As they stand in a URL: well encoded, badly, or so that decoding twice gives something else. */
export const hostileSegment = fc.oneof(
  fc.constantFrom('%', '%00', '%2500', '%%300', '%25%30%30', '%C0%80', '%ED%A0%80', '%FF', '..%2F..', '%0A'),
  hostileText.map((text) => encodeURIComponent(text.toWellFormed().slice(0, 400).toWellFormed())),
)

/** `value` with one of its parts changed: most often for one of the same type, which gets past the schema. */
export function mangled(value: unknown): fc.Arbitrary<unknown> {
  const other = fc.oneof(fc.constantFrom(undefined, null, [], {}), fc.jsonValue({ maxDepth: 2 }))
  const mostly = (arbitrary: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary, weight: 6 }, other)
  if (typeof value === 'string') return mostly(hostileText)
  if (typeof value === 'number') return mostly(hostileNumber)
  const parts = Object.entries(value ?? {}).map(([key, part]) => ({
    weight: JSON.stringify(part).split(',').length,
    arbitrary: mangled(part).map((changed) =>
      Object.assign(structuredClone(value as object), { [key]: changed }),
    ),
  }))
  if (Array.isArray(value)) parts.push({ weight: 1, arbitrary: fc.constant([...value, ...value]) })
  return fc.oneof(...parts, other)
}

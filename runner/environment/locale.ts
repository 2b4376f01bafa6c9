import { defineMembers, standInFor } from './members'

const locale = 'en-US'

type Service = Function & { supportedLocalesOf(locales: unknown): string[] }
type Method = (this: unknown, ...args: unknown[]) => unknown

/** What to give an engine for the locales that code asks for: left to itself, it falls back on the machine's. */
function chooserFor({ supportedLocalesOf }: Service): (locales: unknown) => string {
  const choose = (locales: unknown): string => supportedLocalesOf(locales)[0] ?? locale
  // A sort asks for the same locale at each comparison.
  let last = { asked: locale, chosen: locale }
  return (locales) => {
    if (locales === undefined) return locale
    if (typeof locales !== 'string') return choose(locales)
    if (locales !== last.asked) last = { asked: locales, chosen: choose(locales) }
    return last.chosen
  }
}

const utc = Object.freeze({ timeZone: 'UTC' })

function inUtc(options: unknown): unknown {
  if (options === undefined) return utc
  if (options === null || (options as typeof utc).timeZone !== undefined) return options
  return Object.create(Object(options), { timeZone: { value: 'UTC' } })
}

function setIntlDefaults(): void {
  const { construct } = Reflect
  for (const name of Object.getOwnPropertyNames(Intl)) {
    const service = Reflect.get(Intl, name) as Service
    if (!service.supportedLocalesOf) continue
    const choose = chooserFor(service)
    const standIn = standInFor(service, function (locales: unknown, options: unknown): unknown {
      const args = [choose(locales), name === 'DateTimeFormat' ? inUtc(options) : options]
      return new.target ? construct(service, args, new.target) : service(...args)
    })
    defineMembers(Intl, { [name]: standIn })
  }
}

function wrap(holder: object, name: string, around: (native: Method) => Method): void {
  const native = Reflect.get(holder, name) as Method
  const method = around(native)
  Object.defineProperties(method, { name: { value: name }, length: { value: native.length } })
  defineMembers(holder, { [name]: method })
}

/** Lists have a `toLocaleString` too, which calls their items'. */
function setMethodDefaults(): void {
  const { apply } = Reflect
  const forNumbers = chooserFor(Intl.NumberFormat)
  const forDates = chooserFor(Intl.DateTimeFormat)
  const forTexts = chooserFor(Intl.Collator)
  const withArguments =
    (argumentsOf: (...args: unknown[]) => unknown[]) =>
    (native: Method): Method =>
      function (first, second, third) {
        return apply(native, this, argumentsOf(first, second, third))
      }
  const numbers = withArguments((locales, options) => [forNumbers(locales), options])
  const dates = withArguments((locales, options) => [forDates(locales), inUtc(options)])
  const letters = withArguments((locales) => [Intl.getCanonicalLocales(locales as string)[0] ?? locale])

  for (const { prototype } of [Number, BigInt]) wrap(prototype, 'toLocaleString', numbers)
  for (const part of ['', 'Date', 'Time']) wrap(Date.prototype, `toLocale${part}String`, dates)
  for (const size of ['Lower', 'Upper']) wrap(String.prototype, `toLocale${size}Case`, letters)
  wrap(
    String.prototype,
    'localeCompare',
    withArguments((other, locales, options) => [other, forTexts(locales), options]),
  )
}

/** Makes `en-US` the default locale, and UTC the default zone of what formats dates. */
export function setLocale(): void {
  setMethodDefaults()
  setIntlDefaults()
  const navigator = { language: locale, languages: [locale], userAgent: 'Etabli', hardwareConcurrency: 1 }
  defineMembers(globalThis, { navigator })
}

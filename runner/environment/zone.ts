import { defineMembers, standInFor } from './members'

const isoDate = /^(?:\d{4}|[+-]\d{6})(?:-\d\d){0,2}$/
const isoLocalTime = /^(?:\d{4}|[+-]\d{6})(?:-\d\d){0,2}[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?$/i
/** A zone's name, or an offset after a time. */
const zone = /(?<![a-z])(?:Z|UTC?|GMT|[ECMP][SD]T)(?![a-z])|:\d+(?:\.\d+)?\s*(?:[ap]m\s*)?[+-]\d/i
const fields = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds', 'Milliseconds']

function primitiveOf(object: { [Symbol.toPrimitive]?(hint: string): unknown }): unknown {
  const value = object[Symbol.toPrimitive]?.('default') ?? object.valueOf()
  return Object(value) === value ? object.toString() : value
}

/** Makes `Date` take UTC for the local time, whatever the machine's zone. Its `toLocale…` methods are locale.ts's. */
export function setZoneToUtc(): void {
  const NativeDate = Date
  const { parse: nativeParse, UTC, prototype } = NativeDate
  const { getTime, getTimezoneOffset, getUTCFullYear, setUTCFullYear, toUTCString } = prototype
  const { construct } = Reflect

  function parse(value: unknown): number {
    const text = `${value}`
    if (isoLocalTime.test(text)) return nativeParse(`${text.replace(' ', 'T')}Z`)
    const local = nativeParse(text)
    const bare = text.replace(/\([^)]*\)?/g, ' ')
    if (Number.isNaN(local) || isoDate.test(text) || zone.test(bare)) return local
    // Naming the zone is exact. The offset is not, in the hour that a change to summer time skips.
    const named = nativeParse(`${bare} GMT`)
    const shifted = local - getTimezoneOffset.call(new NativeDate(local)) * 60_000
    return Math.abs(named - shifted) <= 7_200_000 ? named : shifted
  }

  function timeOf(value: unknown): unknown {
    const time =
      Object(value) === value && !(value instanceof NativeDate) ? primitiveOf(value as object) : value
    return typeof time === 'string' ? parse(time) : time
  }

  /** `layout` is made of the groups of `Thu, 01 Jan 1970 00:00:00 GMT`. */
  function formatted(date: Date, layout: string): string {
    return toUTCString.call(date).replace(/^(\w+), (\d+) (\w+) (\S+) (\S+) GMT$/, layout)
  }
  const dateLayout = '$1 $3 $2 $4'
  const timeLayout = '$5 GMT+0000 (Coordinated Universal Time)'

  for (const name of fields.flatMap((field) => [`get${field}`, `set${field}`])) {
    const universal: unknown = Reflect.get(prototype, name.replace('et', 'etUTC'))
    if (universal) defineMembers(prototype, { [name]: universal })
  }
  defineMembers(prototype, {
    getTimezoneOffset(this: Date): number {
      return Number.isNaN(getTime.call(this)) ? Number.NaN : 0
    },
    getYear(this: Date): number {
      return getUTCFullYear.call(this) - 1900
    },
    setYear(this: Date, year: number): number {
      const whole = Math.trunc(year)
      return setUTCFullYear.call(this, whole >= 0 && whole <= 99 ? 1900 + whole : whole)
    },
    toString(this: Date): string {
      return formatted(this, `${dateLayout} ${timeLayout}`)
    },
    toDateString(this: Date): string {
      return formatted(this, dateLayout)
    },
    toTimeString(this: Date): string {
      return formatted(this, timeLayout)
    },
  })

  const UtcDate = standInFor(NativeDate, function (...args: unknown[]): unknown {
    if (!new.target) return formatted(new NativeDate(), `${dateLayout} ${timeLayout}`)
    if (args.length === 1) args[0] = timeOf(args[0])
    const time = args.length > 1 ? [UTC(...(args as [number, number]))] : args
    return construct(NativeDate, time, (new.target as unknown) === UtcDate ? NativeDate : new.target)
  })
  defineMembers(UtcDate, { parse })
  defineMembers(globalThis, { Date: UtcDate })
}

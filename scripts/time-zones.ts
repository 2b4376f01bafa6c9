import { initTimezoneLarge, Timezone } from '@tubular/time'

/** The shape that runner/python/library/zones.py reads. */
interface History {
  /** The first holds before any change. */
  periods: [offset: number, isDaylightSaving: boolean, abbreviation: string][]
  /** Seconds since the change before, or since 1970 for the first: they repeat, so they compress well. */
  delays: number[]
  /** The period that each change starts. */
  changes: number[]
}

function historyOf(name: string): History {
  const zone = Timezone.from(name)
  // `UTC` and `GMT` have none.
  const transitions = zone.getAllTransitions() ?? [
    { transitionTime: 0, utcOffset: zone.utcOffset, dstOffset: 0, name },
  ]
  const all = transitions.map(({ utcOffset, dstOffset, name: abbreviation }) =>
    JSON.stringify([
      utcOffset,
      dstOffset !== 0,
      abbreviation && abbreviation !== '%z' ? abbreviation : numericName(utcOffset),
    ]),
  )
  const periods = [...new Set(all)]
  const times = transitions.slice(1).map(({ transitionTime }) => transitionTime / 1000)
  return {
    periods: periods.map((period) => JSON.parse(period)),
    delays: times.map((time, index) => time - (times[index - 1] ?? 0)),
    changes: all.slice(1).map((period) => periods.indexOf(period)),
  }
}

/** As the IANA database names a period that has no abbreviation: `-03`, `+0545`. */
function numericName(offset: number): string {
  const [hours, minutes] = new Date(Math.abs(offset) * 1000).toISOString().slice(11, 16).split(':')
  return `${offset < 0 ? '-' : '+'}${hours}${minutes === '00' ? '' : minutes}`
}

/** The IANA time zones, up to the year 2499, which Pyodide leaves out. Each line is names, a tab and a `History`. */
export function timeZones(): string {
  initTimezoneLarge()
  const names = new Map<string, string[]>()
  // The library lists a few old aliases that it cannot read, such as `GB-Eire`.
  for (const name of Timezone.getAvailableTimezones().filter((each) => /\/|^\w+$/.test(each))) {
    const history = JSON.stringify(historyOf(name))
    names.set(history, [...(names.get(history) ?? []), name])
  }
  return [...names].map(([history, aliases]) => `${aliases.join(' ')}\t${history}`).join('\n')
}

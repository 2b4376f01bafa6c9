// In Établi 0.3.0, a record or a draft held one text, `source`, where it now holds `files`. Browsers, export files and
// class databases still hold that form, and a tab that was opened before an upgrade still writes it.

const singleFiles = new Map([
  ['typescript', 'solution.ts'],
  ['python', 'solution.py'],
])

/** The file that 0.3.0's `source` stands for. */
export function singleFileOf(language: string): string {
  return singleFiles.get(language) ?? 'solution'
}

/** Gives a record or a draft of 0.3.0 today's form. Any other value is returned as it is, for a schema to judge. */
export function upgradeItem(item: unknown): unknown {
  if (typeof item !== 'object' || item === null || 'files' in item || !('source' in item)) return item
  const { source, ...rest } = item
  return 'language' in rest && typeof rest.language === 'string'
    ? { ...rest, files: { [singleFileOf(rest.language)]: source } }
    : item
}

type Edit = [before: string | RegExp, after: string | ((found: string, ...groups: string[]) => string)]

/** Changes a library's source. It throws when an edit finds nothing, as it may after an upgrade. */
export function edited(script: string, edits: Edit[]): string {
  return edits.reduce((text, [before, after]) => {
    const result = text.replace(before, after as string)
    if (result === text) throw new Error(`A library changed: review the edit of ${before} in scripts/`)
    return result
  }, script)
}

/** Gives the line, from 1, of any offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  let line = 1
  let lineStart = 0
  // Offsets mostly come in order: walking on from the last one keeps a whole file's worth of them linear.
  return (offset) => {
    if (offset < lineStart) [line, lineStart] = [1, 0]
    for (
      let end = text.indexOf('\n', lineStart);
      end !== -1 && end < offset;
      end = text.indexOf('\n', lineStart)
    ) {
      line++
      lineStart = end + 1
    }
    return line
  }
}

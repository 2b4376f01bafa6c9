import type { Plugin } from 'vite'

/** Two parts of Monaco's TypeScript support would undo the choices of monaco.ts and typescript-editor.ts. */
const cuts = [
  // It imports every feature of the editor.
  { file: 'internal/common/workers.js', pattern: /^import '.+';$/gm },
  // It names the stock worker, whose 7 MB would then be shipped beside ours.
  { file: 'languages/features/typescript/workerManager.js', pattern: /createWorker: .+/ },
]

/** For vite.config.ts. */
export function trimMonaco(): Plugin[] {
  return cuts.map(({ file, pattern }) => ({
    name: `trim-monaco:${file}`,
    enforce: 'pre',
    transform: {
      filter: { id: `**/monaco-editor/esm/vs/${file}` },
      handler(code) {
        const trimmed = code.replace(pattern, '')
        if (trimmed === code) this.error(`Monaco has changed: nothing matches ${pattern} in ${file}`)
        return trimmed
      },
    },
  }))
}

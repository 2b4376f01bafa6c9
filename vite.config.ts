import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'

/** Two parts of Monaco's TypeScript support would undo the choices of app/editor. */
const cuts = [
  // It imports every feature of the editor.
  { file: 'internal/common/workers.js', pattern: /^import '.+';$/gm },
  // It names the stock worker, whose 7 MB would then be shipped beside ours.
  { file: 'languages/features/typescript/workerManager.js', pattern: /createWorker: .+/ },
]

function trimMonaco(): Plugin[] {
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

export default defineConfig({
  root: 'app',
  base: './',
  publicDir: '../public',
  plugins: [react(), trimMonaco()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/app',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    // Sizes are held by tests/browser/byte-budgets.spec.ts, stage by stage.
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
  },
})

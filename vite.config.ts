import { readFile } from 'node:fs/promises'
import react from '@vitejs/plugin-react'
import { build } from 'esbuild'
import { defineConfig, type Plugin } from 'vite'
import { withJoinedData } from './scripts/edit-wasm.ts'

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

/** The largest file of a first visit. */
function shrinkCompiler(): Plugin {
  return {
    name: 'shrink-compiler',
    enforce: 'pre',
    load: {
      filter: { id: /esbuild\.wasm\?url$/ },
      async handler(id) {
        const source = withJoinedData(await readFile(id.replace(/\?url$/, '')))
        const file = this.emitFile({ type: 'asset', name: 'esbuild.wasm', source })
        return `export default import.meta.ROLLUP_FILE_URL_${file}`
      },
    },
  }
}

/** One classic script under a fixed name, at the site's root: a service worker's place sets its scope. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async generateBundle() {
      const entryPoints = ['app/offline/service-worker.ts']
      const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false })
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: outputFiles[0]!.text })
    },
  }
}

export default defineConfig({
  root: 'app',
  base: './',
  publicDir: '../public',
  plugins: [react(), trimMonaco(), shrinkCompiler(), serviceWorker()],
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

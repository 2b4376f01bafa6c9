import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { trimMonaco } from './app/editor/trim-monaco'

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

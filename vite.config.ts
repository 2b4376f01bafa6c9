import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  root: 'app',
  base: './',
  publicDir: '../public',
  plugins: [react()],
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

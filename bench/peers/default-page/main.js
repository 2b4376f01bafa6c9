// The page's packages as their own guides wire them: all of Monaco and esbuild, loaded before anything shows.
// The HTML preloads the compiler, so that this side does not pay for a waterfall as well.
import { Editor, loader } from '@monaco-editor/react'
import { initialize } from 'esbuild-wasm'
import wasmURL from 'esbuild-wasm/esbuild.wasm?url'
import * as monaco from 'monaco-editor'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'

loader.config({ monaco })
await initialize({ wasmURL })
createRoot(document.getElementById('root')).render(
  createElement(Editor, { height: '90vh', language: 'typescript', defaultValue: '// solution.ts\n' }),
)

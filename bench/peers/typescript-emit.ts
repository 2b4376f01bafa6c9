// The worker in which freeCodeCamp's site turns TypeScript into JavaScript: a language service on a virtual disk.
import { createSystem, createVirtualTypeScriptEnvironment } from '@typescript/vfs'
import ts from 'typescript'

const options = { target: ts.ScriptTarget.ES2024, module: ts.ModuleKind.Preserve, skipLibCheck: true }
const environment = fetch('libraries.json')
  .then((response) => response.json())
  .then((libraries) => createVirtualTypeScriptEnvironment(createSystem(new Map(libraries)), [], ts, options))

addEventListener('message', async ({ data }) => {
  const { createFile, languageService } = await environment
  createFile('index.ts', data)
  postMessage(languageService.getEmitOutput('index.ts').outputFiles[0]!.text)
})

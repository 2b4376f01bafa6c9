// The worker in which freeCodeCamp's site turns TypeScript into JavaScript.
import ts from 'typescript'

const compilerOptions = { target: ts.ScriptTarget.ES2024, module: ts.ModuleKind.Preserve }

addEventListener('message', ({ data }) =>
  postMessage(ts.transpileModule(data, { compilerOptions }).outputText),
)

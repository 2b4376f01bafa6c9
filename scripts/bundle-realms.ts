import { readdir, readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { adaptPyodide } from './adapt-pyodide'

const asymmetricCheck = '"asymmetricMatch" in obj && isA("Function", obj.asymmetricMatch)'

/** The three changes made to Vitest's parts, whose version is pinned. */
const adaptVitest: Plugin = {
  name: 'adapt-vitest',
  setup(bundler) {
    bundler.onResolve({ filter: /^@vitest\/utils\/error$/ }, () => ({
      path: resolve('runner/typescript/realm/describe-error.ts'),
    }))
    bundler.onLoad({ filter: /@vitest[\\/]expect[\\/]dist[\\/]index\.js$/ }, async ({ path }) => {
      const original = await readFile(path, 'utf8')
      if (!original.includes(asymmetricCheck))
        throw new Error('@vitest/expect changed: review bundle-realms.ts')
      const state = JSON.stringify(resolve('runner/typescript/realm/matcher-state.ts'))
      // Otherwise any returned object with an `asymmetricMatch` method equals everything.
      const strict = original.replace(asymmetricCheck, 'obj instanceof AsymmetricMatcher')
      return { contents: `import { matcherState as globalThis } from ${state};${strict}` }
    })
  },
}

async function pythonSources(): Promise<Record<string, string>> {
  const paths = (await readdir('runner/python', { recursive: true })).filter((path) => path.endsWith('.py'))
  const entries = paths
    .toSorted()
    .map(async (path) => [path.replaceAll('\\', '/'), await readFile(`runner/python/${path}`, 'utf8')])
  return Object.fromEntries(await Promise.all(entries))
}

/** Bundles the scripts that run inside the sandboxes, each into one file that imports nothing. */
export async function bundleRealms(): Promise<void> {
  await build({
    entryPoints: {
      'frame-host': 'runner/sandbox/frame-host.ts',
      'process-host': 'runner/sandbox/process-host.ts',
      'typescript-realm': 'runner/typescript/realm/main.ts',
    },
    outdir: 'dist/runner',
    bundle: true,
    format: 'iife',
    target: 'es2023',
    minify: true,
    external: ['perf_hooks', 'timers', 'timers/promises', 'util'],
    plugins: [adaptVitest],
    logLevel: 'warning',
  })
  await build({
    entryPoints: { 'python-realm': 'runner/python/realm/main.ts' },
    outdir: 'dist/runner',
    bundle: true,
    format: 'iife',
    target: 'es2023',
    minifyWhitespace: true,
    // Pyodide names these for when it runs under Node.
    external: ['node:*', 'ws'],
    define: { 'import.meta.url': '""', PYTHON_SOURCES: JSON.stringify(await pythonSources()) },
    plugins: [adaptPyodide],
    logLevel: 'error',
  })
}

import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { type OnLoadResult, type Plugin, transform } from 'esbuild'

const realm = resolve('runner/typescript/realm')

/** Loads one of Vitest's parts with some of its globals taken from vitest-host.ts. */
async function hosted(source: string, define: Record<string, string>): Promise<OnLoadResult> {
  const banner = `import { vitestHost } from ${JSON.stringify(resolve(realm, 'vitest/vitest-host.ts'))};`
  const { code } = await transform(source, { banner, define: { globalThis: 'vitestHost', ...define } })
  return { contents: code }
}

/**
 * The one patch. As published, any object with an `asymmetricMatch` method decides what it equals, and that is asked
 * before any public hook. second-opinion.ts catches it against plain data, but not elsewhere: without the patch,
 * `return { asymmetricMatch: () => true }` passes all six comparisons that forgery.test.ts tries. With it, none.
 */
function withOwnMatchersOnly(source: string): string {
  const published = '"asymmetricMatch" in obj && isA("Function", obj.asymmetricMatch)'
  if (!source.includes(published)) throw new Error('@vitest/expect has changed: review its patch')
  return source.replace(published, 'obj instanceof AsymmetricMatcher')
}

/** What the TypeScript realm needs of the bundler, for Vitest's parts, whose version is pinned. */
export const typeScriptRealm: Plugin = {
  name: 'typescript-realm',
  setup(bundler) {
    const options = bundler.initialOptions
    options.inject = [...(options.inject ?? []), resolve(realm, 'defence/own-globals.ts')]

    bundler.onResolve({ filter: /^@vitest\/utils\/error$/ }, () => ({
      path: resolve(realm, 'reporting/describe-error.ts'),
    }))
    bundler.onResolve({ filter: /^@vitest\/utils\/timers$/ }, () => ({
      path: resolve(realm, 'vitest/vitest-timers.ts'),
    }))
    bundler.onLoad({ filter: /@vitest[\\/]runner[\\/]dist[\\/]chunk-artifact\.js$/ }, async ({ path }) =>
      hosted(await readFile(path, 'utf8'), {
        'Date.now': 'vitestHost.dateNow',
        'Error.stackTraceLimit': 'vitestHost.stackTraceLimit',
      }),
    )
    bundler.onLoad({ filter: /@vitest[\\/]expect[\\/]dist[\\/]index\.js$/ }, async ({ path }) =>
      hosted(withOwnMatchersOnly(await readFile(path, 'utf8')), {
        // There is no DOM, whatever a solution gives these names to.
        Node: 'undefined',
        DOMTokenList: 'undefined',
      }),
    )
  },
}

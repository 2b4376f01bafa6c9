import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Plugin } from 'esbuild'
import { edited } from './edited'

const asymmetricCheck = '"asymmetricMatch" in obj && isA("Function", obj.asymmetricMatch)'

/** The changes made to Vitest's parts, whose version is pinned. */
export const adaptVitest: Plugin = {
  name: 'adapt-vitest',
  setup(bundler) {
    bundler.onResolve({ filter: /^@vitest\/utils\/error$/ }, () => ({
      path: resolve('runner/typescript/realm/describe-error.ts'),
    }))
    bundler.onResolve({ filter: /^@vitest\/utils\/timers$/ }, () => ({
      path: resolve('runner/typescript/realm/real-timers.ts'),
    }))
    bundler.onLoad({ filter: /@vitest[\\/]runner[\\/]dist[\\/]chunk-artifact\.js$/ }, async ({ path }) => ({
      // Progress for reporters, of which there is none, on a timer.
      contents: edited(await readFile(path, 'utf8'), [['sendTasksUpdateThrottled(runner);', '']]),
    }))
    bundler.onLoad({ filter: /@vitest[\\/]expect[\\/]dist[\\/]index\.js$/ }, async ({ path }) => {
      const state = JSON.stringify(resolve('runner/typescript/realm/matcher-state.ts'))
      // Otherwise any returned object with an `asymmetricMatch` method equals everything.
      const strict = edited(await readFile(path, 'utf8'), [
        [asymmetricCheck, 'obj instanceof AsymmetricMatcher'],
      ])
      return { contents: `import { matcherState as globalThis } from ${state};${strict}` }
    })
  },
}

import * as esbuild from 'esbuild'
import pLimit from 'p-limit'
import type { Transform } from '../typescript/compile'

const death = /^The service (was stopped|is no longer running)/
const inTurn = pLimit(1)
let generation = 0

/** esbuild keeps a dead process for ever, unless it is told to stop. Its next call then starts another. */
const transformOnce: Transform = async (source, options) => {
  const used = generation
  try {
    return await esbuild.transform(source, options)
  } catch (error) {
    // Only the first to learn of a death: stopping the new process would leave its callers without an answer.
    if (death.test((error as Error).message) && used === generation) {
      generation++
      void esbuild.stop()
    }
    throw error
  }
}

/**
 * esbuild's `transform`, in the one process that serves everyone. The sources that it held when it died are tried
 * again one at a time, so that the one that killed it fails alone.
 */
export const transform: Transform = (source, options) =>
  transformOnce(source, options).catch((error: Error) => {
    if (!death.test(error.message)) throw error
    return inTurn(transformOnce, source, options)
  })

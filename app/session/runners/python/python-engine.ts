import realmUrl from '#built/runner/python-realm.js?url'
import wasmUrl from '#built/runner/python.wasm?url'
import libraryUrl from '#built/runner/python-library.zip?url'
import coreUrl from '#built/runner/python-core.bin?url'
import sourcesUrl from '#built/runner/python-sources.json?url'
import drawingUrl from '#built/runner/python-drawing.json?url'
import type { Engine } from '../../../../runner/engine'
import { createPythonEngine, type PythonAssets } from '../../../../runner/python/engine'
import type { Files } from '../../../../runner/suite'
import type { EngineOptions } from '../browser-runner'
import { untilLoaded } from '../../../site/loading/until-loaded'
import { download } from '../download'
import { snapshotStore } from './snapshot-store'

type Bytes = Uint8Array<ArrayBuffer>
type Downloads = Pick<PythonAssets, 'files' | 'firstStartFiles' | 'library'>

/** Of the four files of a first start, roughly. A compressed response does not say how long it will be. */
const expectedBytes = 17_000_000

function startDownloads(onDownload?: (fraction: number) => void): Downloads {
  const received = new Map<string, number>()
  let underWay = 0

  async function get(url: string): Promise<Bytes> {
    underWay++
    try {
      return await download('python', url, (count) => {
        const total = [...received.set(url, count).values()].reduce((sum, bytes) => sum + bytes)
        onDownload?.(Math.min(0.99, total / expectedBytes))
      })
    } finally {
      if (--underWay === 0) onDownload?.(1)
    }
  }

  return {
    files: untilLoaded(async () => {
      const [realmScript, wasm] = await Promise.all([get(realmUrl), get(wasmUrl)])
      return { realmScript, wasm }
    }),
    async firstStartFiles() {
      const [core, sources] = await Promise.all([get(coreUrl), get(sourcesUrl)])
      return { core, sources }
    },
    library: {
      kind: 'late',
      file: untilLoaded(async () => new Blob([await download('python', libraryUrl)])),
    },
  }
}

const readDrawing = untilLoaded<Files>(async () =>
  JSON.parse(new TextDecoder().decode(await download('python', drawingUrl))),
)

/** Those of the runner in use, which it lends to a secondary one. */
let lent: WeakRef<Downloads> | undefined

export function createEngine({ storageName, secondary, rehearse, onDownload }: EngineOptions): Engine {
  // These addresses name their content. Pyodide also adapts itself to what the browser supports.
  const version = [realmUrl, wasmUrl, libraryUrl, coreUrl, sourcesUrl, navigator.userAgent].join(' ')
  const downloads = (secondary && lent?.deref()) || startDownloads(onDownload)
  if (!secondary) lent = new WeakRef(downloads)
  return createPythonEngine({
    ...downloads,
    // Through `downloads`, which thus lives as long as the engine.
    files: () => downloads.files(),
    snapshots: snapshotStore(storageName, version),
    readPackages: async (packages) =>
      (await import('../download-packages')).downloadPackages('python', packages),
    readDrawing,
    precompile: !secondary,
    rehearse,
  })
}

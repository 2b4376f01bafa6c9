import realmUrl from '#built/runner/sql-realm.js?url'
import wasmUrl from '#built/runner/sql.wasm?url'
import type { Engine } from '../../../../runner/engine'
import { createSqlEngine, type SqlFiles } from '../../../../runner/sql/engine'
import { untilLoaded } from '../../../site/loading/until-loaded'
import type { EngineOptions } from '../browser-runner'
import { download } from '../download'

/** Of SQLite itself, roughly. A compressed response does not say how long it will be. */
const expectedBytes = 910_000

async function downloadFiles(onDownload?: (fraction: number) => void): Promise<SqlFiles> {
  let over = false
  try {
    const [realmScript, wasm] = await Promise.all([
      download('sql', realmUrl),
      download('sql', wasmUrl, (count) => over || onDownload?.(Math.min(0.99, count / expectedBytes))),
    ])
    return { realmScript, wasm }
  } finally {
    over = true
    onDownload?.(1)
  }
}

export function createEngine({ rehearse, onDownload }: EngineOptions): Engine {
  return createSqlEngine(
    untilLoaded(() => downloadFiles(onDownload)),
    { reused: false, rehearse },
  )
}

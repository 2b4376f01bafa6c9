import realmUrl from '#built/runner/typescript-realm.js?url'
import type { Engine } from '../../../../runner/engine'
import type { LanguageId } from '../../../../runner/language-ids'
import { createTypeScriptEngine } from '../../../../runner/typescript/engine'
import type { Extension } from '../../../../runner/typescript/resolve-import'
import type { EngineOptions } from '../browser-runner'
import { untilLoaded } from '../../../site/loading/until-loaded'
import { download } from '../download'
import { type Compiler, createCompiler } from './compiler'

const extensions: Partial<Record<LanguageId, Extension>> = { typescript: '.ts', javascript: '.js' }

/** The main engine's: a second compiler would cost seconds, and as much memory again. */
let main: Compiler | undefined

export function createEngine({ language, secondary, rehearse }: EngineOptions): Engine {
  const own = createCompiler(rehearse)
  if (!secondary) main = own

  return createTypeScriptEngine(
    {
      compile: (module) => ((secondary && main) || own).compile(module),
      realmScript: untilLoaded(() => download('typescript', realmUrl)),
      rehearse,
      readPackages: async (packages) =>
        (await import('../download-packages')).downloadPackages(language, packages),
      dispose() {
        if (main === own) main = undefined
        own.dispose()
      },
    },
    extensions[language],
  )
}

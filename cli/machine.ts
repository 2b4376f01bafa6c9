import { createRequire } from 'node:module'
import { familySync, MUSL } from 'detect-libc'

/** The native programs that are not published for every machine. */
export type Need = 'sandbox' | 'sqlite'

export interface Machine {
  platform: string
  arch: string
  musl: boolean
  /** An optional dependency: its install script fails where it cannot run, and would fail the whole installation. */
  hasDeno: boolean
}

function isInstalled(name: string): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve(`${name}/package.json`))
  } catch {
    return false
  }
}

function thisMachine(): Machine {
  const { platform, arch } = process
  return { platform, arch, musl: familySync() === MUSL, hasDeno: isInstalled('deno') }
}

const sandbox = 'Établi exécute le code dans Deno'

const refusals: Record<Need, (machine: Machine) => string | undefined> = {
  sandbox({ platform, arch, musl, hasDeno }) {
    if (musl)
      return `${sandbox}, qui n’existe pas pour musl, la bibliothèque C d’Alpine Linux. Prends une distribution fondée sur glibc : avec Docker, l’image node:lts-slim à la place de node:lts-alpine.`
    if (!['linux', 'darwin', 'win32'].includes(platform) || !['x64', 'arm64'].includes(arch))
      return `${sandbox}, qui n’existe pas pour ce système (${platform}, ${arch}). Il faut Linux, macOS ou Windows, et un Node.js 64 bits, x64 ou Arm.`
    if (!hasDeno)
      return `${sandbox}, que npm n’a pas installé. Réinstalle Établi, sans l’option --omit=optional.`
    return undefined
  },
  sqlite({ platform, arch }) {
    if (platform !== 'win32' || arch !== 'arm64') return undefined
    return 'Le serveur de classe range ses données avec libSQL, qui n’existe pas pour Windows sur processeur Arm. Installe Node.js en version x64 puis réinstalle Établi, ou indique une base PostgreSQL dans DATABASE_URL. Les autres commandes n’en ont pas besoin.'
  },
}

/** Why this machine cannot give what is needed, if it cannot. */
export function machineRefusal(needs: Need[], machine = thisMachine()): string | undefined {
  return needs.map((need) => refusals[need](machine)).find(Boolean)
}

import type { Command } from './usage'

export const defaultPorts = { serve: 4600, dev: 4601 }

const host = { value: 'H', help: 'L’adresse d’écoute, 127.0.0.1 par défaut ; 0.0.0.0 ouvre au réseau' }

/** Each command is loaded only when it is called, so that none pays for another's libraries. */
export const commands: Record<string, Command> = {
  build: {
    summary: 'Écrit le site statique d’un cours.',
    positionals: ['[dossier]'],
    options: {
      out: { value: 'D', required: true, help: 'Le dossier du site : nouveau, vide ou déjà écrit par build' },
    },
    load: () => import('./build'),
  },
  serve: {
    summary: 'Construit le site d’un cours et le sert.',
    positionals: ['[dossier]'],
    options: { port: { value: 'N', help: `Le port, ${defaultPorts.serve} par défaut` }, host },
    load: () => import('./serve'),
  },
}

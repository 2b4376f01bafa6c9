import type { LanguageId } from '../../runner/language-ids'

interface Language {
  name: string
  indent: string
}

export const languages: Record<LanguageId, Language> = {
  typescript: { name: 'TypeScript', indent: '  ' },
  python: { name: 'Python', indent: '    ' },
}

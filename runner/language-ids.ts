export const languageIds = ['typescript', 'python'] as const

export type LanguageId = (typeof languageIds)[number]

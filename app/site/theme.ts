import { createContext, useLayoutEffect } from 'react'
import { usePreference } from './use-preference'
import { useMedia } from '../ui/use-media'

const themes = ['light', 'dark'] as const

export type Theme = (typeof themes)[number]

export const ThemeContext = createContext<Theme>('light')

/** The system's theme, until the learner picks one. */
export function useThemeChoice(): [Theme, (theme: Theme) => void] {
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light'
  const [chosen, choose] = usePreference('theme', themes)
  const theme = chosen ?? system
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme
  }, [theme])
  return [theme, choose]
}

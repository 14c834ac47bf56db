import { create } from 'zustand'

export type Theme = 'light' | 'dark'

const KEY = 'kube-whatif:theme'
const systemIsDark = matchMedia('(prefers-color-scheme: dark)')
const systemTheme = (): Theme => (systemIsDark.matches ? 'dark' : 'light')

function remembered(): Theme | undefined {
  try {
    const theme = localStorage.getItem(KEY)
    return theme === 'light' || theme === 'dark' ? theme : undefined
  } catch {
    return undefined
  }
}

export const useTheme = create<Theme>(systemTheme)
let chosen: Theme | undefined

/** Without a theme, the page follows the system's. */
export function showTheme(theme: Theme | undefined): void {
  chosen = theme
  document.documentElement.dataset.theme = theme ?? systemTheme()
  useTheme.setState(theme ?? systemTheme(), true)
}

/** Switching back to the system's theme forgets the choice. */
export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark'
  showTheme(theme === systemTheme() ? undefined : theme)
  try {
    if (chosen) localStorage.setItem(KEY, chosen)
    else localStorage.removeItem(KEY)
  } catch {
    // Storage is off, so the choice lasts for this visit.
  }
}

export function followTheme(): void {
  showTheme(remembered())
  systemIsDark.addEventListener('change', () => showTheme(chosen))
}

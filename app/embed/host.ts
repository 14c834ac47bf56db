// All that passes between an embed and the page around it: a height out, and a theme in. See docs/embedding.md.
import { showTheme, type Theme } from '../state/theme.ts'

const themeOf = (value: unknown): Theme | undefined => (value === 'light' || value === 'dark' ? value : undefined)

/** The theme that the reader chose in the playground doesn't count here: it could clash with the host's. */
export function followHostTheme(asked: string | null): void {
  let theme = themeOf(asked)
  showTheme(theme)
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => showTheme(theme))
  addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown; theme?: unknown } | null>) => {
    if (asked === 'host' && source === parent && data?.type === 'kube-whatif:theme')
      showTheme((theme = themeOf(data.theme)))
  })
}

export function reportHeight(): void {
  const report = (): void =>
    parent.postMessage(
      { type: 'kube-whatif:height', height: Math.ceil(document.body.getBoundingClientRect().height) },
      '*',
    )
  new ResizeObserver(report).observe(document.body)
  // A host whose script starts late has missed the first report.
  addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown } | null>) => {
    if (source === parent && data?.type === 'kube-whatif:measure') report()
  })
}

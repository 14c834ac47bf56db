import type { Scenario } from '../../../src/workbench/light.ts'

/** The page's own address, without a query or a fragment. */
export const pageUrl = (): string => `${location.origin}${location.pathname}`

const attribute = (text: string): string => text.replace(/[&"'<>\n]/g, (character) => `&#${character.charCodeAt(0)};`)

/** The script fits the frame to its content, and tells it the theme of the page around it. */
export function iframeOf({ title = 'kube-whatif' }: Scenario, fragment: string): string {
  // A fragment has nothing to escape, and `&theme` is no entity.
  const source = `${attribute(pageUrl())}?embed&theme=host${fragment}`
  return [
    `<iframe src="${source}" title="${attribute(title)}" width="100%" height="520" style="border: 0" loading="lazy"></iframe>`,
    `<script src="${attribute(new URL('embed.js', pageUrl()).href)}"></script>`,
  ].join('\n')
}

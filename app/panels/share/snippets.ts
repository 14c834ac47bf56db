import type { Scenario } from '../../../src/workbench/light.ts'

/** The page's own address, without a query or a fragment. */
export const pageUrl = (): string => `${location.origin}${location.pathname}`

const attribute = (text: string): string => text.replace(/[&"'<>\n]/g, (character) => `&#${character.charCodeAt(0)};`)

export const iframeOf = ({ title = 'kube-whatif' }: Scenario, fragment: string): string =>
  `<iframe src="${attribute(`${pageUrl()}?embed${fragment}`)}" title="${attribute(title)}" width="100%" height="520" style="border: 0" loading="lazy"></iframe>`

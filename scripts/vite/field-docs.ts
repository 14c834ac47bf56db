// A part of the build: the documentation of the built-in fields, read from the comments of kubernetes-models' types.
// Each API group becomes a module of its own, which the editors load when a field of it is first asked about.
import { readdirSync, readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const MODULE = 'virtual:field-docs'
const MODELS = 'node_modules/kubernetes-models'
const META = 'node_modules/@kubernetes-models/apimachinery/apis/meta'

/** Each group's folder of versions, under the short name that the engine's schemas give the group. */
function groupFolders(): Map<string, string> {
  const named = readdirSync(MODELS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(_|v\d)/.test(entry.name))
    .map(({ name }): [string, string] => [name.split('.')[0]!, `${MODELS}/${name}`])
  return new Map([['core', MODELS], ['meta', META], ...named])
}

/** The comment above each field of a file's first interface. */
function fieldComments(source: string): Record<string, string> {
  const body = /^export interface .*\{\n([^]*?)^\}/m.exec(source)?.[1] ?? ''
  const fields = [...body.matchAll(/\/\*\*\n([^]*?)\*\/\s*"([^"]+)"\??:/g)]
  return Object.fromEntries(
    fields.map(([, comment, name]) => [
      name!,
      comment!
        .replace(/^ *\* ?/gm, '')
        .replaceAll('\\*', '*')
        .trim(),
    ]),
  )
}

/** By `v1.Service`, then by field. */
function docsIn(folder: string): Record<string, Record<string, string>> {
  const types = readdirSync(folder)
    .filter((version) => /^v\d/.test(version))
    .flatMap((version) =>
      readdirSync(`${folder}/${version}`)
        .filter((file) => /^[A-Z]\w*\.d\.ts$/.test(file))
        .map(
          (file) =>
            [
              `${version}.${file.slice(0, -5)}`,
              fieldComments(readFileSync(`${folder}/${version}/${file}`, 'utf8')),
            ] as const,
        ),
    )
  return Object.fromEntries(types)
}

export const fieldDocs = (): Plugin => ({
  name: 'field-docs',
  resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${MODULE}`)) return undefined
    const folders = groupFolders()
    const folder = folders.get(id.split('/docs-')[1] ?? '')
    if (folder) return `export default ${JSON.stringify(docsIn(folder))}`
    return `export default {${[...folders.keys()].map((group) => `${group}: () => import('${MODULE}/docs-${group}')`).join()}}`
  },
})

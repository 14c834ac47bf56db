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
    .map(({ name }): [string, string] => [name.replace(/\..*/, ''), `${MODELS}/${name}`])
  return new Map([['core', MODELS], ['meta', META], ...named])
}

/** The comment above each field of a file's first interface. */
function fieldComments(source: string): Record<string, string> {
  const body = /^export interface .*\{\n([^]*?)^\}/m.exec(source)?.[1] ?? ''
  const comments: Record<string, string> = {}
  for (const [, comment, name] of body.matchAll(/\/\*\*\n([^]*?)\*\/\s*"([^"]+)"\??:/g)) {
    if (comment === undefined || name === undefined) continue
    comments[name] = comment
      .replace(/^ *\* ?/gm, '')
      .replaceAll('\\*', '*')
      .trim()
  }
  return comments
}

/** By `v1.Service`, then by field. */
function docsIn(folder: string): Record<string, Record<string, string>> {
  const docs: Record<string, Record<string, string>> = {}
  const versions = readdirSync(folder).filter((name) => /^v\d/.test(name))
  for (const version of versions)
    for (const file of readdirSync(`${folder}/${version}`)) {
      const type = /^([A-Z]\w*)\.d\.ts$/.exec(file)?.[1]
      if (type) docs[`${version}.${type}`] = fieldComments(readFileSync(`${folder}/${version}/${file}`, 'utf8'))
    }
  return docs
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

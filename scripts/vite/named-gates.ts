// A part of the build. Without flags only a gate that the source names can be asked about, and those are a quarter of
// all. So release.ts, which the first verdict waits for, gets just these in place of the whole list.
import { readdirSync, readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const MODULE = '\0named-gates'
const ALL_GATES = 'src/releases/generated/gates.json'

function quotedWords(): Set<string> {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
  return new Set(sources.join('\n').match(/(?<=')\w+(?=')/g))
}

export const namedGates = (): Plugin => ({
  name: 'named-gates',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /generated\/gates\.json$/ },
    handler: (_id, importer) => (importer?.endsWith('src/releases/release.ts') ? MODULE : undefined),
  },
  load: {
    filter: { id: new RegExp(`^${MODULE}$`) },
    handler() {
      const words = quotedWords()
      const gates = Object.entries(JSON.parse(readFileSync(ALL_GATES, 'utf8')) as Record<string, string>)
      return `export default ${JSON.stringify(Object.fromEntries(gates.filter(([name]) => words.has(name))))}`
    },
  },
})

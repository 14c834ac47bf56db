// Writes src/schema/generated/: the newest compared release whole, and the others as differences.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { DefinitionChanges, ResourceDefinition, ResourceNames } from '../../../src/schema/definition.ts'
import type { Groups } from './definitions.ts'
import { typescriptModules } from './typescript-types.ts'

const FOLDER = 'src/schema/generated'
const NOTICE = '// Written by `npm run extract`.\n'
/** The API versions that the kinds' rules are written against. */
const TYPED = /-v1$|^autoscaling-v2$|^(apiextensions|admissionregistration)-v1beta1$|^scheduling-v1alpha3$/

export interface ExtractedRelease {
  release: string
  groups: Groups
  resources: Omit<ResourceDefinition, 'releases'>[]
  /** By `group/plural`. */
  names: Record<string, ResourceNames>
}

function write(name: string, text: string): void {
  fs.mkdirSync(path.dirname(path.join(FOLDER, name)), { recursive: true })
  fs.writeFileSync(path.join(FOLDER, name), text)
}

/** An entry a line, so that a new release shows as a readable diff. */
export function entryLines<T>(entries: Record<string, T>, print: (value: T) => string = JSON.stringify): string {
  const lines = Object.entries(entries)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]) => `${JSON.stringify(key)}:${print(value)}`)
  return `{\n${lines.join(',\n')}\n}`
}

/** For each release but the first, the types that differ from the one before it in the list. */
function differences(group: string, releases: ExtractedRelease[]): DefinitionChanges {
  const found: DefinitionChanges = {}
  releases.slice(1).forEach(({ release, groups }, index) => {
    const own = groups[group] ?? {}
    const neighbour = releases[index]?.groups[group] ?? {}
    const changed = Object.keys({ ...own, ...neighbour }).filter(
      (name) => JSON.stringify(own[name]) !== JSON.stringify(neighbour[name]),
    )
    if (changed.length > 0) found[release] = Object.fromEntries(changed.map((name) => [name, own[name] ?? null]))
  })
  return found
}

/** Returns the line of groups.ts that loads what was written. */
function writeGroup(group: string, compared: ExtractedRelease[], announced: ExtractedRelease[]): string {
  const newer = differences(group, [...compared.slice(0, 1), ...[...announced].reverse()])
  const loader = (part: string): string => `() => import('./groups/${group}${part}.json')`
  write(`groups/${group}.json`, `${entryLines(compared[0]?.groups[group] ?? {})}\n`)
  write(`groups/${group}.older.json`, `${entryLines(differences(group, compared), entryLines)}\n`)
  const loaders = [`whole: ${loader('')}`, `older: ${loader('.older')}`]
  if (Object.keys(newer).length > 0) {
    write(`groups/${group}.newer.json`, `${entryLines(newer, entryLines)}\n`)
    loaders.push(`newer: ${loader('.newer')}`)
  }
  return `  ${group}: { ${loaders.join(', ')} },\n`
}

function resourceSpans(releases: ExtractedRelease[]): ResourceDefinition[] {
  const spans: ResourceDefinition[] = []
  releases.forEach(({ release, resources }, index) => {
    for (const resource of resources) {
      const open = spans.find(
        ({ releases: span, ...rest }) => span[0] === releases[index - 1]?.release && isDeepStrictEqual(rest, resource),
      )
      if (open) open.releases[0] = release
      else spans.push({ ...resource, releases: [release, release] })
    }
  })
  return spans
}

/** Both lists have the newest first. */
export function writeSchemas(compared: ExtractedRelease[], announced: ExtractedRelease[]): void {
  fs.rmSync(FOLDER, { recursive: true, force: true })
  const releases = [...announced, ...compared]
  const groupNames = [...new Set(releases.flatMap(({ groups }) => Object.keys(groups)))].sort()
  const loaders = groupNames.map((group) => writeGroup(group, compared, announced))
  const imports = `import type { GroupLoaders } from '../definition.ts'\n`
  write(
    'groups.ts',
    `${NOTICE}${imports}\nexport const GROUPS: Record<string, GroupLoaders> = {\n${loaders.join('')}}\n`,
  )
  write(
    'resources.json',
    `[\n${resourceSpans(releases)
      .map((span) => JSON.stringify(span))
      .join(',\n')}\n]\n`,
  )
  const names = releases.flatMap((release) => Object.entries(release.names)).reverse()
  write('resource-names.json', `${entryLines(Object.fromEntries(names))}\n`)
  for (const [id, text] of typescriptModules(
    releases.map(({ groups }) => groups),
    (name) => TYPED.test(name),
  ))
    write(`types/${id}.ts`, NOTICE + text)
}

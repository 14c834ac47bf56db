// Writes src/schema/generated/: the newest release whole, the older ones as differences.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { OlderDefinitions, ResourceDefinition, ResourceNames } from '../../../src/schema/definition.ts'
import type { Groups } from './definitions.ts'
import { typescriptModules } from './typescript-types.ts'

const FOLDER = 'src/schema/generated'
const NOTICE = '// Written by `npm run extract`.\n'
/** The API versions that the kinds' rules are written against. */
const TYPED = /-v1$|^autoscaling-v2$|^(apiextensions|admissionregistration)-v1beta1$/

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
export function entryLines(entries: object, print: (value: never) => string = JSON.stringify): string {
  const lines = Object.entries(entries)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]) => `${JSON.stringify(key)}:${print(value as never)}`)
  return `{\n${lines.join(',\n')}\n}`
}

function olderDefinitions(group: string, releases: ExtractedRelease[]): OlderDefinitions {
  return Object.fromEntries(
    releases
      .slice(1)
      .map(({ release, groups }, index) => {
        const [own = {}, newer = {}] = [groups[group], releases[index]!.groups[group]]
        const changed = Object.keys({ ...own, ...newer }).filter(
          (name) => JSON.stringify(own[name]) !== JSON.stringify(newer[name]),
        )
        return [release, Object.fromEntries(changed.map((name) => [name, own[name] ?? null]))] as const
      })
      .filter(([, changes]) => Object.keys(changes).length > 0),
  )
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

/** `releases` has the newest first. */
export function writeSchemas(releases: ExtractedRelease[]): void {
  fs.rmSync(FOLDER, { recursive: true, force: true })
  const loaders = [...new Set(releases.flatMap(({ groups }) => Object.keys(groups)))].sort().map((group) => {
    write(`groups/${group}.json`, `${entryLines(releases[0]!.groups[group] ?? {})}\n`)
    write(`groups/${group}.older.json`, `${entryLines(olderDefinitions(group, releases), entryLines)}\n`)
    return `  ${group}: { newest: () => import('./groups/${group}.json'), older: () => import('./groups/${group}.older.json') },\n`
  })
  const type = `type Loader<T> = () => Promise<{ default: T }>\n`
  const imports = `import type { GroupDefinitions, OlderDefinitions } from '../definition.ts'\n`
  write(
    'groups.ts',
    `${NOTICE}${imports}\n${type}\nexport const GROUPS: Record<string, { newest: Loader<GroupDefinitions>; older: Loader<OlderDefinitions> }> = {\n${loaders.join('')}}\n`,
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

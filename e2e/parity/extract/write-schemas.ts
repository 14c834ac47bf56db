// Writes src/schema/generated/: the newest compared release whole, and the others as differences.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { minorOf } from '../../../src/releases/versions.ts'
import type {
  DefinitionChanges,
  ResourceDefinition,
  ResourceNames,
  StoredResource,
  TypeChange,
  TypeDefinition,
} from '../../../src/schema/definition.ts'
import { changedType, expandedResource, OLDEST_RECENT } from '../../../src/schema/stored.ts'
import type { Groups } from './definitions.ts'
import { planParts, type PlannedPart } from './parts.ts'
import { typescriptModules } from './typescript-types.ts'

const FOLDER = 'src/schema/generated'
const NOTICE = '// Written by `npm run extract`.\n'
const META_FILE = 'groups/meta.json'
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

/** The order of fields counts. */
const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other)

/** Only the fields that changed, where those say it all. */
function changeBetween(before: TypeDefinition | undefined, after: TypeDefinition | undefined): TypeChange {
  if (typeof before !== 'object' || typeof after !== 'object') return after ?? null
  const names = Object.keys({ ...before.fields, ...after.fields }).filter(
    (name) => before.fields[name] !== after.fields[name],
  )
  const change = { changed: Object.fromEntries(names.map((name) => [name, after.fields[name] ?? null])) }
  return isSame(changedType(before, change), after) ? change : after
}

/** For each release, the types that differ from the one before it in the list. The first has all of its own. */
function differences({ group, names }: PlannedPart, releases: ExtractedRelease[]): DefinitionChanges {
  const found: DefinitionChanges = {}
  releases.forEach(({ release, groups }, index) => {
    const own = groups[group] ?? {}
    const neighbour = releases[index - 1]?.groups[group] ?? {}
    const changed = names.filter((name) => !isSame(own[name], neighbour[name]))
    if (changed.length > 0)
      found[release] = Object.fromEntries(changed.map((name) => [name, changeBetween(neighbour[name], own[name])]))
  })
  return found
}

/** Returns the line of groups.ts that loads what was written. */
function writePart(
  name: string,
  part: PlannedPart,
  compared: ExtractedRelease[],
  announced: ExtractedRelease[],
): string {
  const backwards = Object.entries(differences(part, compared))
  const forwards = Object.entries(differences(part, [...compared.slice(0, 1), ...announced.toReversed()]))
  const files = {
    recent: backwards.filter(([release]) => minorOf(release) >= OLDEST_RECENT),
    older: backwards.filter(([release]) => minorOf(release) < OLDEST_RECENT),
    newer: forwards.filter(([release]) => release !== compared[0]?.release),
  }
  const entries = part.needs.length > 0 ? [`needs: ${JSON.stringify(part.needs)}`] : []
  for (const [age, changes] of Object.entries(files)) {
    if (age !== 'recent' && changes.length === 0) continue
    const file = `groups/${name}${age === 'recent' ? '' : `.${age}`}.json`
    write(file, `${entryLines(Object.fromEntries(changes), entryLines)}\n`)
    // Every kind needs the newest metadata, so that comes with the engine.
    entries.push(`${age}: ${file === META_FILE ? 'async () => ({ default: META })' : `() => import('./${file}')`}`)
  }
  return `  '${name}': { ${entries.join(', ')} },\n`
}

function storedResource({ plural, type, deprecation, ...rest }: ResourceDefinition): StoredResource {
  const usual = expandedResource(rest)
  return {
    ...rest,
    plural: plural === usual.plural ? undefined : plural,
    type: type === usual.type ? undefined : type,
    deprecation: deprecation?.replace(rest.apiVersion, '{apiVersion}').replaceAll(rest.kind, '{kind}'),
  }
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
  const parts = Object.entries(planParts(releases.map(({ groups }) => groups)))
  const loaders = parts.map(([name, part]) => writePart(name, part, compared, announced))
  const imports = `import type { Part } from '../definition.ts'\nimport META from './${META_FILE}'\n`
  write('groups.ts', `${NOTICE}${imports}\nexport const PARTS: Record<string, Part> = {\n${loaders.join('')}}\n`)
  write(
    'resources.json',
    `[\n${resourceSpans(releases)
      .map((span) => JSON.stringify(storedResource(span)))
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

// npm run extract [-- --cache FOLDER]: asks each real server for its types, resources and gates, and writes the generated data.
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { ANNOUNCED_RELEASES, COMPARED_VERSIONS, releaseOf } from '../../../src/releases/versions.ts'
import { groupOf } from '../../../src/schema/resources.ts'
import { binary, missingServer } from '../cluster/binaries.ts'
import { announcedGates, announcedTypes } from './announced.ts'
import { writeApiVersions } from './api-versions.ts'
import { askDefaultServer, askServer, type DefaultFacts } from './ask-server.ts'
import { DefinitionWriter } from './definitions.ts'
import { gateNeedsOf, gatesOf, writeGates, type ReleaseGates } from './gates.ts'
import { GoProgram } from './go-types.ts'
import { writeSchemas, type ExtractedRelease } from './write-schemas.ts'

const { cache } = parseArgs({ options: { cache: { type: 'string' } } }).values

/** With `--cache`, a server is asked each question once, so that a new release starts no older server. */
async function cached<T>(name: string, ask: () => T | Promise<T>): Promise<T> {
  if (!cache) return ask()
  const file = path.join(cache, `${name}.json`)
  if (fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, 'utf8')) as T
  const answer = await ask()
  fs.mkdirSync(cache, { recursive: true })
  fs.writeFileSync(file, JSON.stringify(answer))
  return answer
}

async function extractTypes(
  { release, gates, served }: ReleaseGates & DefaultFacts,
  newer: ExtractedRelease | undefined,
): Promise<ExtractedRelease> {
  const facts = await cached(`${release}-types`, () => askServer(release, Object.keys(gates)))
  const writer = new DefinitionWriter(new GoProgram(binary(release, 'kube-apiserver')).structs(), facts, newer?.groups)
  writer.addKind('autoscaling/v1', 'Scale')
  const extracted: ExtractedRelease = { release, groups: writer.groups, resources: [], names: {} }
  for (const { verbs, subresources, shortNames, categories, ...resource } of facts.resources) {
    const { apiVersion, kind, plural } = resource
    extracted.resources.push({
      ...resource,
      type: writer.addKind(apiVersion, kind),
      ...(verbs.length < 5 && { verbs }),
      ...(subresources.length > 0 && { subresources }),
      ...(!served.includes(`${apiVersion}/${plural}`) && { offByDefault: true }),
    })
    if (shortNames || categories) extracted.names[`${groupOf(apiVersion)}/${plural}`] ??= { shortNames, categories }
  }
  return extracted
}

const releases = COMPARED_VERSIONS.map(releaseOf)
const missing = releases.flatMap((release) => missingServer(release) ?? [])
if (missing.length > 0) {
  console.error(missing.join('\n'))
  process.exit(1)
}
process.setMaxListeners(0)

const oldestFirst: (ReleaseGates & DefaultFacts)[] = []
for (const release of [...releases].reverse()) {
  console.error(`The gates of Kubernetes ${release}`)
  const defaults = await cached(`${release}-defaults`, () => askDefaultServer(release))
  const earlier = oldestFirst.at(-1)?.gates ?? {}
  const gates = await cached(`${release}-gates`, () => gatesOf(release, defaults.metrics, earlier))
  const needs = await cached(`${release}-needs`, () => gateNeedsOf(release, gates))
  oldestFirst.push({ release, gates, needs, ...defaults })
}

const extracted: ExtractedRelease[] = []
for (const one of [...oldestFirst].reverse()) {
  console.error(`The types of Kubernetes ${one.release}`)
  extracted.push(await extractTypes(one, extracted.at(-1)))
}

const allGates: ReleaseGates[] = [...oldestFirst]
const announced: ExtractedRelease[] = []
for (const release of [...ANNOUNCED_RELEASES].reverse()) {
  const gatesBefore = allGates.at(-1)
  const typesBefore = announced[0] ?? extracted[0]
  if (!gatesBefore || !typesBefore) throw new Error(`${release} has no predecessor`)
  allGates.push(announcedGates(release, gatesBefore))
  announced.unshift(announcedTypes(release, typesBefore))
}

writeGates(allGates)
writeSchemas(extracted, announced)
writeApiVersions(extracted, announced)

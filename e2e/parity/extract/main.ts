// npm run extract [-- --cache FOLDER]: asks each real server for its types, resources and gates, and writes the generated data.
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { COMPARED_VERSIONS, releaseOf } from '../../../src/releases/versions.ts'
import { binary } from '../cluster/binaries.ts'
import { askServer, type ServerFacts } from './ask-server.ts'
import { DefinitionWriter } from './definitions.ts'
import { gatesOf, writeGates, type GateStates } from './gates.ts'
import { GoProgram } from './go-types.ts'
import { writeSchemas, type ExtractedRelease } from './write-schemas.ts'

const { cache } = parseArgs({ options: { cache: { type: 'string' } } }).values

async function factsOf(release: string): Promise<ServerFacts> {
  const file = cache && path.join(cache, `${release}.json`)
  if (file && fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, 'utf8')) as ServerFacts
  const facts = await askServer(release)
  if (file) fs.writeFileSync(file, JSON.stringify(facts))
  return facts
}

process.setMaxListeners(0)
const metrics = new Map<string, string>()
const extracted: ExtractedRelease[] = []
for (const release of COMPARED_VERSIONS.map(releaseOf)) {
  console.error(`Kubernetes ${release}`)
  const facts = await factsOf(release)
  metrics.set(release, facts.metrics)
  const writer = new DefinitionWriter(
    new GoProgram(binary(release, 'kube-apiserver')).structs(),
    facts,
    extracted.at(-1)?.groups,
  )
  writer.addKind('autoscaling/v1', 'Scale')
  const resources = facts.resources.map(({ verbs, subresources, ...resource }) => ({
    ...resource,
    type: writer.addKind(resource.apiVersion, resource.kind),
    ...(verbs.length < 5 && { verbs }),
    ...(subresources.length > 0 && { subresources }),
  }))
  extracted.push({ release, groups: writer.groups, resources })
}
writeSchemas(extracted)

const gates: { release: string; gates: GateStates }[] = []
for (const [release, text] of [...metrics].reverse())
  gates.push({ release, gates: gatesOf(release, text, gates.at(-1)?.gates ?? {}) })
writeGates(gates)

// The API versions that a server takes in `--runtime-config`. It knows many more than it can serve.
import fs from 'node:fs'
import { minorOf } from '../../../src/releases/versions.ts'
import { groupOf } from '../../../src/schema/resources.ts'
import { binary } from '../cluster/binaries.ts'
import { entryLines, type ExtractedRelease } from './write-schemas.ts'

/** Each version that a server knows has a function of this name, in a package of its own. */
const CONVERSIONS = /\/pkg\/apis\/(\w+)\/(v\d\w*)\.RegisterConversions/g

/** Both lists have the newest first. An announced release is taken to know what its predecessor knows, and what it serves. */
export function writeApiVersions(releases: ExtractedRelease[], announced: ExtractedRelease[]): void {
  const resources = releases.flatMap((release) => release.resources)
  const groupOfPackage = new Map(resources.map(({ type, apiVersion }) => [type.split(':')[0], groupOf(apiVersion)]))
  const spans: Record<string, { from: number; to: number }> = {}
  for (const { release } of releases) {
    const minor = minorOf(release)
    const program = fs.readFileSync(binary(release, 'kube-apiserver'), 'latin1')
    for (const [, name, version] of program.matchAll(CONVERSIONS)) {
      const group = groupOfPackage.get(name)
      if (group === undefined) continue
      const key = `${group}/${version}`
      spans[key] = { from: minor, to: spans[key]?.to ?? minor }
    }
  }
  for (const { release, resources: served } of [...announced].reverse()) {
    const minor = minorOf(release)
    for (const span of Object.values(spans)) if (span.to === minor - 1) span.to = minor
    for (const { apiVersion } of served) if (groupOf(apiVersion)) spans[apiVersion] ??= { from: minor, to: minor }
  }
  fs.writeFileSync('src/releases/generated/api-versions.json', `${entryLines(spans)}\n`)
}

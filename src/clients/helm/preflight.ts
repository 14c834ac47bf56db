// What Helm checks before it writes anything.
import { aggregate } from '../../errors/field-error.ts'
import type { Address } from '../../server/request.ts'
import { quote } from '../../values/go-text.ts'
import type { JsonObject } from '../../values/json.ts'
import { fetchLive } from '../call.ts'
import { findResource } from '../connection.ts'
import { addressKey, type HelmRelease, type ReleasedObject } from '../history.ts'
import { addressProblem, metadataText } from '../kubectl/each-manifest.ts'
import { noMatchMessage, type Obstacle } from './build.ts'
import { adoptionProblem } from './ownership.ts'
import type { HelmRun } from './rollout.ts'

const VALID_NAME = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/
const LONGEST_NAME = 53

export const releaseNameError = (name: string): string | undefined =>
  name.length <= LONGEST_NAME && VALID_NAME.test(name) ? undefined : `release name is invalid: ${name}`

/** Helm can't upgrade a release whose own manifest has an API that the cluster no longer serves. */
export async function outdatedReleaseError({ server }: HelmRun, { objects }: HelmRelease): Promise<string | undefined> {
  const messages: string[] = []
  for (const { manifest } of objects)
    if (!(await findResource(server, manifest))) messages.push(noMatchMessage(manifest))
  if (messages.length === 0) return undefined
  return `unable to build kubernetes objects from current release manifest: ${aggregate(messages)}`
}

const described = ({ resource, name, namespace = '' }: Address): string =>
  `${resource.kind} ${quote(name)} in namespace ${quote(namespace)}`

const versionedKey = ({ address }: ReleasedObject): string => `${address.resource.apiVersion} ${addressKey(address)}`

export interface Adopted {
  object: ReleasedObject
  live: JsonObject
}

/** The objects that are new to the release and exist already, or the first that Helm won't take. */
export async function findAdopted(
  { server, step, version, release }: HelmRun,
  objects: ReleasedObject[],
  current: HelmRelease | undefined,
): Promise<Adopted[] | Obstacle> {
  const released = new Set(current?.objects.map(versionedKey))
  const adopted: Adopted[] = []
  for (const object of objects.filter((one) => !released.has(versionedKey(one)))) {
    const { address, manifest, origin } = object
    const obstacle = (message: string): Obstacle => ({
      source: origin.source,
      submitted: manifest,
      problem: { message, line: origin.source.line },
    })
    if (version === 4 && metadataText(manifest, 'generateName')) {
      if (address.name) return obstacle('metadata.name and metadata.generateName cannot both be set')
      continue
    }
    const unaddressable = addressProblem(address, step.verb)
    if (unaddressable)
      return obstacle(`could not get information about the resource ${described(address)}: ${unaddressable}`)
    const live = await fetchLive({ server, address })
    if (!live) continue
    const problem = adoptionProblem(live, release)
    if (problem)
      return obstacle(`${described(address)} exists and cannot be imported into the current release: ${problem}`)
    adopted.push({ object, live })
  }
  return adopted
}

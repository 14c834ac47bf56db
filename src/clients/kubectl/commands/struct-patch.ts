// For the commands that change a built-in object as a Go struct, and send the difference as a strategic merge patch.
import type { KubeObject, Resource } from '../../../kinds/kind.ts'
import { threeWayStrategicPatch } from '../../../patch/strategic-diff.ts'
import type { PodSpec } from '../../../schema/generated/types/core-v1.ts'
import { groupOf, versionOf } from '../../../schema/resources.ts'
import { quote } from '../../../values/go-text.ts'
import { clone, isEmpty, own, type JsonObject } from '../../../values/json.ts'
import { valueAt } from '../../../values/path.ts'
import { CommandError } from './failure.ts'
import type { Found } from './find-objects.ts'
import { withChangeCause } from './objects.ts'
import type { Session } from './session.ts'

const GROUPS_WITHOUT_STRUCTS = ['apiextensions.k8s.io', 'apiregistration.k8s.io']

/** Throws for a kind that kubectl has no struct for. */
export function checkStruct({ custom, kind, apiVersion }: Resource): void {
  if (custom || GROUPS_WITHOUT_STRUCTS.includes(groupOf(apiVersion)))
    throw new CommandError(
      `no kind ${quote(kind)} is registered for version ${quote(apiVersion)} in scheme "pkg/scheme/scheme.go:28"`,
    )
}

/** `*v1.Service` */
export const structName = ({ apiVersion, kind }: Resource): string => `*${versionOf(apiVersion)}.${kind}`

/** A copy to change. The caller knows the kind, and so its type. */
export function structOf<T extends KubeObject>({ address, object }: Found): T {
  checkStruct(address.resource)
  return clone(object) as T
}

const IN_TEMPLATE = ['spec', 'template', 'spec']
const POD_SPEC_PATHS: Record<string, string[]> = {
  Pod: ['spec'],
  ReplicationController: IN_TEMPLATE,
  Deployment: IN_TEMPLATE,
  DaemonSet: IN_TEMPLATE,
  ReplicaSet: IN_TEMPLATE,
  StatefulSet: IN_TEMPLATE,
  Job: IN_TEMPLATE,
  CronJob: ['spec', 'jobTemplate', ...IN_TEMPLATE],
}

/** A copy to change, and the pod spec within it. */
export function withPodSpec(found: Found): { copy: KubeObject; podSpec: PodSpec } {
  const { resource, name } = found.address
  const copy = structOf(found)
  const path = own(POD_SPEC_PATHS, resource.kind)
  const podSpec = path && valueAt(copy, path)
  if (podSpec) return { copy, podSpec: podSpec as PodSpec }
  throw new CommandError(
    `${resource.plural}/${name} the object is not a pod or does not have a pod template: ${structName(resource)}`,
  )
}

export interface Wording {
  /** The last words on success. */
  done: string
  /** What goes before the server's refusal. */
  preamble?: string
  /** The patch is sent even if it is empty. */
  evenIfUnchanged?: true
}

export async function sendDifference(
  session: Session,
  { address, object }: Found,
  copy: KubeObject,
  wording: Wording,
): Promise<void> {
  const { codec, shape } = address.resource
  const changed: JsonObject = withChangeCause(codec.encode(copy), session.changeCause)
  const body = threeWayStrategicPatch(object, changed, object, shape)
  if (isEmpty(body) && !wording.evenIfUnchanged) return
  const result =
    session.dryRun === 'client'
      ? changed
      : await session.write(address, { method: 'PATCH', format: 'strategic', body }, wording.preamble)
  session.report(result, wording.done, shape)
}

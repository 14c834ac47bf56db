// What the server's own controllers do with a CRD: accept its names, establish it, and clean up after it.
import { clone, equal } from '../../values/json.ts'
import { change } from '../../provenance/reasons.ts'
import { hasCondition } from '../custom-resource/version.ts'
import type { Context, Controller } from '../kind.ts'
import { DEFINITION_KIND } from '../registry.ts'
import { APPROVAL_CONDITION, approvalOf } from './approval.ts'
import { NON_STRUCTURAL, removeCondition, setCondition, type Condition } from './conditions.ts'
import type { Definition, Spec } from './layouts.ts'
import { acceptNames } from './names.ts'

const CLEANUP = 'customresourcecleanup.apiextensions.k8s.io'
const WRITER = { fieldManager: 'kube-apiserver', subresource: 'status' }

const othersInGroup = ({ spec, metadata }: Definition, { cluster }: Context): Definition[] =>
  cluster
    .list<Definition>(DEFINITION_KIND)
    .filter((other) => other.spec.group === spec.group && other.metadata.name !== metadata.name)

function establish(definition: Definition, context: Context): void {
  const { spec, status } = definition
  const set = (type: string, isTrue: boolean, reason: string, message: string): void =>
    setCondition(definition, { type, status: isTrue ? 'True' : 'False', reason, message }, context.now)
  if (!equal(spec.names, status.acceptedNames)) {
    const { names, conflict } = acceptNames(definition, othersInGroup(definition, context))
    status.acceptedNames = names
    set('NamesAccepted', !conflict, conflict?.reason ?? 'NoConflicts', conflict?.message ?? 'no conflicts found')
    if (!hasCondition(definition, 'Established')) set('Established', false, 'NotAccepted', 'not all names are accepted')
  }
  if (hasCondition(definition, 'NamesAccepted') && !hasCondition(definition, 'Established'))
    set('Established', true, 'InitialNamesAccepted', 'the initial names have been accepted')
}

/** Gives the NonStructuralSchema condition, if one is due. */
type SchemaJudge = (spec: Spec) => Condition | undefined

/** Each verdict is written once for what it depends on, so that servers which word it differently don't take turns. */
function judge(
  definition: Definition,
  old: Definition | undefined,
  { release, now }: Context,
  judgeSchemas: SchemaJudge,
): void {
  if (definition.metadata.generation !== old?.metadata.generation) {
    const condition = judgeSchemas(definition.spec)
    if (condition) setCondition(definition, condition, now)
    else removeCondition(definition, NON_STRUCTURAL)
  }
  const approval = approvalOf(definition, release)
  if (old && equal(approval, approvalOf(old, release))) return
  if (approval) setCondition(definition, approval, now)
  else removeCondition(definition, APPROVAL_CONDITION)
}

export function beforeDelete(definition: Definition, { now, cluster }: Context): 'stays' | undefined {
  const { metadata } = definition
  if (metadata.deletionTimestamp) return undefined
  change(metadata, 'deletionTimestamp', now, 'The CRD is marked for deletion, and stays until its objects are gone.')
  // The first delete of a CRD ignores the propagation policy, so the garbage collector's finalizers stay as stored.
  const stored = cluster.get(DEFINITION_KIND, metadata.name ?? '')?.metadata.finalizers ?? []
  const finalizers = [...new Set([...stored, CLEANUP])]
  change(metadata, 'finalizers', finalizers, "The server's own finalizer holds the CRD while its objects are deleted.")
  const message = 'CustomResourceDefinition marked for deletion; CustomResource deletion will begin soon'
  setCondition(definition, { type: 'Terminating', status: 'True', reason: 'InstanceDeletionPending', message }, now)
  return 'stays'
}

/** Returns whether the CRD itself is gone. */
function cleanUp(definition: Definition, controller: Controller<Definition>, { cluster, now }: Context): boolean {
  const { metadata, spec, status } = definition
  const terminating = (isTrue: boolean, reason: string, message: string): void =>
    setCondition(definition, { type: 'Terminating', status: isTrue ? 'True' : 'False', reason, message }, now)
  const kind = `${spec.group}/${status.acceptedNames.kind}`
  if (hasCondition(definition, 'Established')) {
    terminating(true, 'InstanceDeletionInProgress', 'CustomResource deletion is in progress')
    controller.deleteAll(kind)
    if (cluster.list(kind).length > 0) return false
    terminating(false, 'InstanceDeletionCompleted', 'removed all instances')
  } else terminating(false, 'NeverEstablished', 'resource was never established')
  metadata.finalizers = metadata.finalizers?.filter((finalizer) => finalizer !== CLEANUP)
  return !metadata.finalizers?.length
}

export function settle(
  definition: Definition,
  controller: Controller<Definition>,
  context: Context,
  old: Definition | undefined,
  judgeSchemas: SchemaJudge,
): void {
  const before = clone({ status: definition.status, metadata: definition.metadata })
  const { deletionTimestamp, finalizers } = definition.metadata
  if (!deletionTimestamp) establish(definition, context)
  judge(definition, old, context, judgeSchemas)
  if (deletionTimestamp && finalizers?.includes(CLEANUP) && cleanUp(definition, controller, context))
    controller.remove(definition)
  else if (!equal(before, { status: definition.status, metadata: definition.metadata }))
    controller.update(definition, WRITER)
  // It may have given up a name that another was waiting for.
  for (const waiting of othersInGroup(definition, context)) {
    if (equal(waiting.spec.names, waiting.status.acceptedNames)) continue
    const copy = clone(waiting)
    establish(copy, context)
    controller.update(copy, WRITER)
  }
}

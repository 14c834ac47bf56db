// The label and field selectors of a list.
import { readLabelSelector, termHolds } from '../checks/selector-syntax.ts'
import { badRequest } from '../errors/refusal.ts'
import type { KubeObject, Resource } from '../kinds/kind.ts'
import { plainText, quote } from '../values/go-text.ts'
import { own } from '../values/json.ts'
import { valueAt } from '../values/path.ts'
import type { Cluster } from './cluster.ts'
import type { ListRequest } from './request.ts'
import { declaredVersionOf } from './served-types.ts'

const MOST_TERMS = 1000
const METADATA_FIELDS = ['metadata.name', 'metadata.namespace']

interface SelectableField {
  /** Where its value is, if not under its own name. */
  path?: string
  /** What an absent value counts as, if not the empty text. */
  zero?: string
}

const plainFields = (...names: string[]): Record<string, SelectableField> =>
  Object.fromEntries(names.map((name) => [name, {}]))

/** What each kind can be selected by, besides its name and namespace. */
const SELECTABLE: Record<string, Record<string, SelectableField>> = {
  Pod: {
    ...plainFields('spec.nodeName', 'spec.restartPolicy', 'spec.schedulerName', 'spec.serviceAccountName'),
    ...plainFields('status.phase', 'status.podIP', 'status.podIPs', 'status.nominatedNodeName'),
    'spec.host': { path: 'spec.nodeName' },
    'spec.hostNetwork': { zero: 'false' },
  },
  Node: { 'spec.unschedulable': { zero: 'false' } },
  Namespace: plainFields('status.phase'),
  Secret: plainFields('type'),
  Service: plainFields('spec.clusterIP', 'spec.type'),
  ReplicationController: { 'status.replicas': { zero: '0' } },
  'batch/Job': { 'status.successful': { path: 'status.succeeded', zero: '0' } },
  Event: {
    ...plainFields('reason', 'reportingComponent', 'type'),
    ...plainFields(
      ...['kind', 'namespace', 'name', 'uid', 'apiVersion', 'resourceVersion', 'fieldPath'].map(
        (key) => `involvedObject.${key}`,
      ),
    ),
    source: { path: 'source.component' },
  },
}

function selectableFields(cluster: Cluster, resource: Resource): Record<string, SelectableField> | undefined {
  if (resource.id === 'Service' && cluster.release.before(31)) return undefined
  if (!resource.custom) return own(SELECTABLE, resource.id)
  const declared = declaredVersionOf(cluster, resource)?.selectableFields ?? []
  return plainFields(...declared.map(({ jsonPath }) => jsonPath.slice(1)))
}

function unsupported(name: string, resource: Resource, hasOwnFields: boolean): string {
  if (resource.id === 'batch/Job') return `field label ${quote(name)} not supported for Job`

  if (hasOwnFields) return `field label not supported: ${name}`
  return `${quote(name)} is not a known field selector: only ${METADATA_FIELDS.map(quote).join(', ')}`
}

type Test = (object: KubeObject) => boolean

function fieldTests(cluster: Cluster, { resource, fieldSelector = '' }: ListRequest): Test[] {
  const fields = selectableFields(cluster, resource)
  return (fieldSelector.match(/(?:\\.?|[^,\\])+/gs) ?? []).sort().map((term) => {
    const [, name, operator, written = ''] = /^(.*?)(!=|==|=)(.*)$/s.exec(term) ?? []
    if (name === undefined) throw badRequest(`invalid selector: '${fieldSelector}'; can't understand '${term}'`)
    const field = METADATA_FIELDS.includes(name) ? {} : own(fields, name)
    if (!field) throw badRequest(unsupported(name, resource, fields !== undefined))
    const path = (field.path ?? name).split('.')
    const wanted = written.replace(/\\([\\,=])/g, '$1')
    return (object) => (plainText(valueAt(object, path) ?? field.zero ?? '') === wanted) === (operator !== '!=')
  })
}

/** Throws the server's refusal of a faulty selector. */
export function listFilter(cluster: Cluster, request: ListRequest): Test {
  const { labelSelector = '', fieldSelector = '' } = request
  if (`${labelSelector},${fieldSelector}`.split(',', MOST_TERMS + 2).length > MOST_TERMS + 1)
    throw badRequest(`kube-whatif takes no selector of more than ${MOST_TERMS} parts. The server has no such limit.`)
  const terms = readLabelSelector(labelSelector, cluster.release)
  if ('problem' in terms) throw badRequest(terms.problem)
  const tests = fieldTests(cluster, request)
  return (object) =>
    terms.every((term) => termHolds(term, object.metadata.labels)) && tests.every((test) => test(object))
}

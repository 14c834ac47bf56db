// A Deployment's create in a cluster with 30 validating policies.
import yaml from 'js-yaml'
import { isObject, type Json, type JsonObject } from '../../src/values/json.ts'
import { readCases } from '../parity/judge/case-files.ts'
import { timeEngine } from './library.ts'
import { deployment } from './manifests.ts'
import { median } from './timing.ts'

const POLICIES = 30
const WARM_UP = 100
const ROUNDS = 200
const API_VERSION = 'admissionregistration.k8s.io/v1'
const BINDING = 'ValidatingAdmissionPolicyBinding'

function madeUpPolicy(index: number): JsonObject[] {
  const metadata = { name: `policy-${index}` }
  const resourceRules = [{ apiGroups: ['apps'], apiVersions: ['v1'], operations: ['*'], resources: ['deployments'] }]
  const spec = {
    matchConstraints: { resourceRules },
    variables: [{ name: 'containers', expression: 'object.spec.template.spec.containers' }],
    validations: [
      { expression: `variables.containers.all(c, !c.image.startsWith('registry-${index}.example.org/'))` },
      { expression: "variables.containers.all(c, !has(c.env) || c.env.all(e, !e.name.matches('^SECRET_')))" },
    ],
  }
  return [
    { apiVersion: API_VERSION, kind: 'ValidatingAdmissionPolicy', metadata, spec },
    { apiVersion: API_VERSION, kind: BINDING, metadata, spec: { policyName: metadata.name } },
  ]
}

/** From each recorded case that has one: its validating policy, with all that comes before its binding. */
function recordedPolicies(file: string): JsonObject[][] {
  return readCases(file).flatMap(({ scenario }) => {
    const objects = scenario.steps.map(({ submitted }) => yaml.load(submitted) as Json).filter(isObject)
    const binding = objects.findIndex(({ kind }) => kind === BINDING)
    return binding === -1 ? [] : [objects.slice(0, binding + 1)]
  })
}

/** A binding selects every object and only warns, so that each policy runs whatever the others say. */
function widened(object: JsonObject): JsonObject {
  if (object.kind !== BINDING || !isObject(object.spec)) return object
  return { ...object, spec: { ...object.spec, matchResources: undefined, validationActions: ['Warn'] } }
}

/** The median in milliseconds. `file` is a recording whose policies are used in place of made-up ones. */
export async function timeUnderPolicies(kubernetes: string, file: string | undefined): Promise<number> {
  const policies = file ? recordedPolicies(file) : Array.from({ length: POLICIES }, (_, index) => madeUpPolicy(index))
  if (policies.length < POLICIES) throw new Error(`${file} holds only ${policies.length} validating policies`)
  const documents = policies.slice(0, POLICIES).flatMap((objects) => objects.map((one) => JSON.stringify(widened(one))))
  const cluster = [...new Set(documents)].map((document) => `---\n${document}\n`).join('')
  const times: number[] = []
  for (let round = 1; round <= WARM_UP + ROUNDS; round++)
    times.push(
      await timeEngine({ kubernetes, cluster, steps: [{ verb: 'create', submitted: deployment('new', round) }] }),
    )
  return median(times.slice(WARM_UP))
}

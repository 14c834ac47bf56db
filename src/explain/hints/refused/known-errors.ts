// Errors whose message is true but leaves a newcomer asking why.
import type { FieldError } from '../../../errors/field-error.ts'
import { valueAt } from '../../../values/path.ts'
import { code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import { DEFINITION_ERRORS } from './definition-errors.ts'
import type { Hint } from '../hint.ts'
import { OBJECT_ERRORS } from './object-errors.ts'
import { POD_ERRORS } from './pod-errors.ts'
import type { Situation } from '../situation.ts'
import { adviceAmong, at, type Wordings } from './wordings.ts'

const KNOWN: Wordings = [
  [
    /cannot use TZ or CRON_TZ/,
    (_, { shown: bad }) => {
      const [, zone = 'Etc/UTC', schedule = '0 6 * * *'] = /TZ=(\S+)\s+(.*)/.exec(bad?.value as string) ?? []
      return `The time zone has a field of its own: write ${code(`schedule: "${schedule}"`)} and ${code(`timeZone: ${zone}`)}.`
    },
  ],
  [
    /schedule: expected exactly 5 fields/,
    () =>
      'A schedule is minute, hour, day of the month, month and day of the week. There is no field for seconds or years.',
  ],
  [
    /ingress\.class: (must match|can not be set)/,
    (situation, { shown: bad }) =>
      `The annotation \`kubernetes.io/ingress.class\` says ${shown(bad?.value as string)} and \`spec.ingressClassName\` says ${at(situation, 'spec', 'ingressClassName')}. The field replaces the deprecated annotation: take the annotation out.`,
  ],
  [
    /pathType: pathType must be specified/,
    () =>
      'Each path needs a `pathType` in networking.k8s.io/v1. `Prefix` is the usual one; `ImplementationSpecific` is what the older versions assumed.',
  ],
  [
    /requests.*: must be less than or equal to (\S+) limit/,
    (situation, { path }, [, name]) => {
      const resources = path.slice(0, path.lastIndexOf('requests'))
      return `The container requests ${at(situation, ...resources, 'requests', name!)} of ${code(name!)} and is limited to ${at(situation, ...resources, 'limits', name!)}. The limit must cover the request; mind that \`m\` is a thousandth and \`M\` a million.`
    },
  ],
  [
    /restartPolicy: (valid values|supported values: "OnFailure")/,
    ({ kind }) =>
      `A ${kind}'s pods must be able to end, so their \`restartPolicy\` is \`Never\` or \`OnFailure\`. It stands beside \`containers\`, and the default, \`Always\`, won't do.`,
  ],
  [
    /restartPolicy: supported values: "Always"$/,
    ({ kind }) => `A ${kind} keeps its pods running for good. For work that ends, use a Job.`,
  ],
  [
    /^status\.loadBalancer\.ingress: may only be used/,
    (situation) => {
      const isLeftOver = situation.written(['status', 'loadBalancer']) === undefined
      return `Only a LoadBalancer may have a load balancer status, and this Service is of type ${at(situation, 'spec', 'type')}.${isLeftOver ? " The status isn't yours: it is left over in the existing object and blocks every status write. Any update of the spec or metadata clears it." : ''}`
    },
  ],
  [/^spec\.ports\[\d+\]\.name: $/, () => 'Once a Service has more than one port, each needs a name.'],
  [
    /^spec\.ports\[\d+\]: $/,
    () =>
      'Two ports have the same number and protocol. Each pair may stand only once, whatever its name and `targetPort`.',
  ],
  [
    /externalTrafficPolicy: may only be set/,
    (situation) =>
      `Traffic from outside reaches only a NodePort, a LoadBalancer or a Service with \`externalIPs\`, and this one is of type ${at(situation, 'spec', 'type')}. Take the field out; for traffic inside the cluster there is \`internalTrafficPolicy\`.`,
  ],
  [
    /hostPort: must match `containerPort`|containerPort: must match `hostPort`/,
    () =>
      "With `hostNetwork: true` the container listens on the node's own ports, so none can be mapped to another. Leave `hostPort` out.",
  ],
  [
    /may not be 0 when `maxSurge` is 0|cannot be 0 when maxSurge is 0/,
    () => 'A rollout must be allowed either to start a pod more or to stop one first. Make one of the two at least 1.',
  ],
  [
    /(liveness|startup)Probe\.successThreshold: must be 1/,
    () => 'Only a readiness probe can ask for several successes in a row. You may mean `failureThreshold`.',
  ],
  [
    /value must be empty when `operator` is 'Exists'/,
    () => '`Exists` tolerates the key whatever its value. Take `value` out, or use `operator: Equal`.',
  ],
  [
    /a valid config key must consist/,
    () =>
      "A key is a file's name, so it has no slash or space. To put it into a folder, give it a `path` under the volume's `items`.",
  ],
  [
    /Limit must be set for non overcommitable|must be equal to \S+ limit/,
    () =>
      "Huge pages and extended resources such as GPUs can't be shared: set the limit, and leave the request out or make it the same.",
  ],
  [
    /^metadata\.ownerReferences.*uid: /,
    () =>
      'An owner is known by its `uid`, which exists only once the owner has been created. Create it first, and read the uid from it.',
  ],
  [/^spec\.ports: $/, () => 'A Service needs a port unless it is headless (`clusterIP: None`) or an ExternalName.'],
  [
    /^spec\.selector: (empty selector|$)/,
    ({ kind }) =>
      `A ${kind} must say which pods are its own: give \`selector.matchLabels\` the labels of the pod template.`,
  ],
  [
    /^metadata\.name: name or generateName/,
    () => 'The object has no name. `name` belongs under `metadata`: check the indentation.',
  ],
  [
    /^metadata\.name: must be spec\.names\.plural/,
    (situation) =>
      `A CRD is named after what it defines: ${code(`${valueAt(situation.result, ['spec', 'names', 'plural']) as string}.${valueAt(situation.result, ['spec', 'group']) as string}`)}.`,
  ],
  [
    /^metadata\.finalizers: no new finalizers/,
    () => 'The object is being deleted, so finalizers can only be taken off. It goes with the last one.',
  ],
  [
    /exceeds budget|contributed to estimated rule cost/,
    () =>
      "A rule's cost is estimated for the largest object that the schema allows, and without bounds that is a list or text of megabytes. Give the lists, maps and strings that it reads, and those around it, `maxItems`, `maxProperties` and `maxLength`.",
  ],
  [
    /some validation rules were not checked/,
    "The CRD's CEL rules run only once the types, enums, sizes and required fields are right, so more errors may follow when these are mended.",
  ],
  [
    /no such key: (\S+) evaluating rule/,
    (_, { path }, [, key]) =>
      `The rule reads ${code(key!)}, which ${named(path)} doesn't have here, and in CEL that is an error, not a false. Set the field, or in the CRD guard the rule with ${code(`has(self.${key})`)} or give the field a default.`,
  ],
  [
    /compilation failed.*undefined field '(\w+)'/s,
    (_, __, [, key]) =>
      `A rule sees only the fields that the schema declares at its own level, and ${code(key!)} is none of them. Of \`metadata\`, only \`name\` and \`generateName\` can be read.`,
  ],
  [
    /oldSelf cannot be used on the uncorrelatable/,
    () =>
      'To compare with `oldSelf`, the server must find the old item. Make each list around the rule `x-kubernetes-list-type: map`, or move the rule up to the list.',
  ],
  [
    /\.type: must not be empty (for|at)/,
    () =>
      'A structural schema gives every field a `type`. For a field that may hold anything, set `x-kubernetes-preserve-unknown-fields: true`; for a number or text, `x-kubernetes-int-or-string: true`.',
  ],
  [
    /^status\.storedVersions.*(must appear in|missing from) spec\.versions/,
    () =>
      'Objects may still lie in storage in that version. Rewrite them in the new one and take the old out of `status.storedVersions` first; until then keep it with `served: false`.',
  ],
  [
    /must have exactly one version marked as storage/,
    () => 'Objects are stored in one version and converted to the others: set `storage: true` on exactly one.',
  ],
  [
    /must be of type \w+: "null"/,
    (situation, { path }) => {
      const isEmptied = situation.step.verb === 'server-side-apply' && situation.written(path) !== null
      return isEmptied
        ? `When server-side apply removes the last field of ${named(path)} it leaves \`null\`, not \`{}\`, and the schema allows no null. Leave ${named(path)} out altogether, keep one field in it, or make it \`nullable\` in the CRD.`
        : `${named(path)} is null, as a key or a dash with nothing after it is in YAML. Give it a value or take it out.`
    },
  ],
  [
    /^metadata\.resourceVersion: must be specified/,
    ({ write, kind }) =>
      valueAt(write.threeWay?.lastApplied, ['metadata', 'resourceVersion']) === undefined
        ? `A ${kind} is only updated from a known state: read it, and send its \`resourceVersion\` back with the change.`
        : "The last-applied annotation holds a `resourceVersion`, from a manifest that was once copied out of the cluster. This one has none, so kubectl's patch deletes it. Remove that annotation from the object once, and apply again.",
  ],
  [
    /^data\[(.+)\]: $/,
    (situation, _, [, key]) =>
      `A Secret of type ${at(situation, 'type')} must have the key ${code(key!)}. For keys of your own choice, the type is \`Opaque\`.`,
  ],
]

function hintAmong(wordings: Wordings, situation: Situation, error: FieldError): Hint | undefined {
  const text = adviceAmong(wordings, situation, error)
  const isClass = error.path[0] === 'annotations'
  return text
    ? hint(isClass ? ['metadata', 'annotations', 'kubernetes.io/ingress.class'] : situation.place(error.path), [text])
    : undefined
}

export const knownErrorHint = (situation: Situation, error: FieldError): Hint | undefined =>
  hintAmong(KNOWN, situation, error)

/** These say more than that a default had a part in the error. */
export function kindErrorHint(situation: Situation, error: FieldError): Hint | undefined {
  if (situation.resource?.custom && error.path[0] !== 'metadata') return undefined
  const isDefinition = situation.kind === 'CustomResourceDefinition' && !error.field.startsWith('metadata.f')
  return hintAmong(isDefinition ? DEFINITION_ERRORS : [...POD_ERRORS, ...OBJECT_ERRORS], situation, error)
}

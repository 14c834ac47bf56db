// Which object a patch goes to.
import { targetOf, type Write } from '../engine/write.ts'
import { plainText } from '../values/go-text.ts'
import { valueAt } from '../values/path.ts'
import { readManifests } from '../clients/kubectl/manifests.ts'
import { typeLabel } from '../clients/kubectl/terminal.ts'
import type { Target } from '../scenario/scenario.ts'
import { groupOf } from '../schema/resources.ts'
import type { File } from './files.ts'
import { CallError } from './io.ts'

const SHORT_NAMES: Record<string, string> = {
  ConfigMap: 'cm',
  CronJob: 'cj',
  CustomResourceDefinition: 'crd',
  DaemonSet: 'ds',
  Deployment: 'deploy',
  HorizontalPodAutoscaler: 'hpa',
  Ingress: 'ing',
  Namespace: 'ns',
  NetworkPolicy: 'netpol',
  PersistentVolume: 'pv',
  PersistentVolumeClaim: 'pvc',
  Pod: 'po',
  PodDisruptionBudget: 'pdb',
  ReplicaSet: 'rs',
  Service: 'svc',
  ServiceAccount: 'sa',
  StatefulSet: 'sts',
  StorageClass: 'sc',
}

function isOfType({ address }: Write, type: string): boolean {
  const { apiVersion, kind, plural } = address!.resource
  const [noun, ...group] = type.toLowerCase().split('.')
  return (
    [kind.toLowerCase(), plural, SHORT_NAMES[kind]].includes(noun) &&
    ['', groupOf(apiVersion)].includes(group.join('.'))
  )
}

/** `words` are `TYPE/NAME`, `TYPE NAME`, or none where only one object exists. */
export function namedTarget(words: string[], existing: Write[], namespace: string | undefined): Target {
  const [type, name, ...more] = words.flatMap((word) => word.split('/'))
  if (type !== undefined && (!name || more.length > 0)) throw new CallError('name the object as TYPE/NAME or TYPE NAME')
  const candidates = existing
    .filter((write) => type === undefined || isOfType(write, type))
    .flatMap((write) => targetOf(write) ?? [])
  const named = candidates.filter((target) => [target.name, undefined].includes(name))
  if (named.length === 1 && namespace === undefined) return named[0]!
  if (named.length === 1 || (name && candidates[0])) {
    const target = named[0] ?? candidates[0]!
    return { ...target, name: name ?? target.name, namespace: namespace ?? 'default' }
  }
  const choices = existing
    .flatMap((write) => targetOf(write) ?? [])
    .map((target) => `${typeLabel(target)}/${target.name}`)
  throw new CallError(
    choices.length === 0
      ? 'a patch needs an object to change: give it with --existing'
      : `name the object to patch, one of ${choices.slice(0, 10).join(', ')}${choices.length > 10 ? ', …' : ''}`,
  )
}

/** As for kubectl, the files say no more than which objects are meant. */
export function targetsIn(files: File[]): Target[] {
  const targets = files.flatMap(({ name: file, text }) =>
    readManifests({ verb: 'store', submitted: text }).map((entry): Target => {
      if ('problem' in entry) throw new CallError(`${file}:${entry.problem.line ?? 1}: ${entry.problem.message}`)
      const { apiVersion, kind } = entry.manifest
      const [name = '', namespace] = ['name', 'namespace'].map((key) =>
        plainText(valueAt(entry.manifest, ['metadata', key]) ?? ''),
      )
      return { apiVersion, kind, name, ...(namespace && { namespace }) }
    }),
  )
  if (targets.length === 0) throw new CallError('no objects passed to patch')
  return targets
}

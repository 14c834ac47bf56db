// The kubectl command that a step stands for.
import { isPatchVerb, type Step, type Target, type Verb } from '../scenario/scenario.ts'

export const VERB_LABELS: Record<Verb, { long: string; short: string }> = {
  store: { long: 'a live object, as it is', short: 'live object' },
  create: { long: 'kubectl create', short: 'create' },
  replace: { long: 'kubectl replace', short: 'replace' },
  apply: { long: 'kubectl apply', short: 'apply' },
  'server-side-apply': { long: 'kubectl apply --server-side', short: 'server-side' },
  'strategic-patch': { long: 'kubectl patch (strategic)', short: 'strategic patch' },
  'merge-patch': { long: 'kubectl patch --type=merge', short: 'merge patch' },
  'json-patch': { long: 'kubectl patch --type=json', short: 'JSON patch' },
  put: { long: "a controller's PUT", short: 'PUT' },
  delete: { long: 'kubectl delete', short: 'delete' },
}

/** One word for a POSIX shell. Control characters go, as a terminal would act on them even inside quotes. */
function word(text: string): string {
  return /^[\w./:=@,+-]+$/.test(text) ? text : `'${text.replace(/\p{C}/gu, ' ').replaceAll("'", `'\\''`)}'`
}

const flag = (name: string, value: string | undefined): string[] => (value ? [`--${name}=${word(value)}`] : [])

function targetWord({ apiVersion, kind, name }: Target): string {
  const group = apiVersion.includes('/') ? `.${apiVersion.split('/')[0]}` : ''
  // A leading dash would make a flag of it.
  return word(`${kind.toLowerCase()}${group}/${name}`.replace(/^-+/, ''))
}

/** `target` is the object that the step went to, and `url` the path of its request, where they are known. */
export function commandOf(step: Step, target: Target | undefined, url = 'URL'): string {
  const { verb } = step
  if (verb === 'store') return '# in storage already, as kubectl get -o yaml shows it'
  if (verb === 'put') return `kubectl replace --raw ${word(url)} -f submitted.json`
  if (verb === 'delete') return ['kubectl delete -f submitted.yaml', ...flag('namespace', step.namespace)].join(' ')
  const options = [...flag('subresource', step.subresource), ...flag('field-manager', step.fieldManager)]
  if (isPatchVerb(verb))
    return [
      `kubectl patch ${target ? targetWord(target) : 'TYPE/NAME'}`,
      ...flag('namespace', target?.namespace === 'default' ? undefined : target?.namespace || step.namespace),
      ...flag('type', verb === 'strategic-patch' ? undefined : verb.replace('-patch', '')),
      ...options,
      '--patch-file submitted.yaml',
    ].join(' ')
  return [
    VERB_LABELS[verb].long,
    ...(verb === 'server-side-apply' && step.force ? ['--force-conflicts'] : []),
    ...options,
    ...flag('validate', step.validate === 'strict' ? undefined : step.validate),
    ...flag('namespace', step.namespace),
    '-f submitted.yaml',
  ].join(' ')
}

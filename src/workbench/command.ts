// The kubectl command that a step stands for.
import type { Write } from '../engine/write.ts'
import { isPatchVerb, type Step, type Target } from '../scenario/scenario.ts'
import { urlOf } from '../server/request.ts'
import { VERB_TABLE } from '../scenario/verbs.ts'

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

export function commandOf(step: Step, { address, sent: [first] }: Write): string {
  const { verb } = step
  const target = address ? { ...address.resource, name: address.name, namespace: address.namespace } : step.target
  if (verb === 'store') return '# in storage already, as kubectl get -o yaml shows it'
  if (verb === 'put') return `kubectl replace --raw ${first ? word(urlOf(first.request)) : 'URL'} -f submitted.json`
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
    VERB_TABLE[verb].label,
    ...(verb === 'server-side-apply' && step.force ? ['--force-conflicts'] : []),
    ...options,
    ...flag('validate', step.validate === 'strict' ? undefined : step.validate),
    ...flag('namespace', step.namespace),
    '-f submitted.yaml',
  ].join(' ')
}

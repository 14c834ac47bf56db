// `kubectl create`, with the generators that are only a few lines.
import { defineCommand, unmodelledCommand } from '../command.ts'
import { CommandError } from '../failure.ts'
import { integerOrText, readAmounts, readSelector } from '../pairs.ts'
import { BOOLEAN, CHANGE_FLAGS, INTEGER, oneOf, RAW, SELECTOR, STRING, VALIDATE } from '../shared-flags.ts'
import { clusterRoleBinding, roleBinding } from './bindings.ts'
import { configMap, secret } from './config.ts'
import { generator, SAVE_CONFIG } from './generator.ts'
import { ingress } from './ingress.ts'
import { clusterRole, role } from './roles.ts'
import { service } from './services.ts'
import { cronJob, deployment, job } from './workloads.ts'

const namespace = generator({
  name: 'namespace',
  aliases: ['ns'],
  summary: 'Create a Namespace',
  flags: {},
  generate: (name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }),
})

const serviceAccount = generator({
  name: 'serviceaccount',
  aliases: ['sa'],
  summary: 'Create a ServiceAccount',
  flags: {},
  preamble: 'failed to create serviceaccount: ',
  generate: (name) => ({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name } }),
})

const quota = generator({
  name: 'quota',
  aliases: ['resourcequota'],
  summary: 'Create a ResourceQuota',
  flags: { hard: STRING, scopes: STRING },
  preamble: 'failed to create quota: ',
  generate(name, flags) {
    const hard = readAmounts(flags.hard)
    const scopes = flags.scopes ? flags.scopes.split(',') : []
    if (scopes.includes('')) throw new CommandError('invalid resource quota scope ""')
    return { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name }, spec: { hard, scopes } }
  },
})

function countOrPercent(flag: string, text: string | undefined): number | string | undefined {
  if (text && !/^\d+%?$/.test(text)) throw new CommandError(`invalid format specified for ${flag}`)
  return text ? integerOrText(text) : undefined
}

const disruptionBudget = generator({
  name: 'poddisruptionbudget',
  aliases: ['pdb'],
  summary: 'Create a PodDisruptionBudget',
  flags: { selector: STRING, 'min-available': STRING, 'max-unavailable': STRING },
  preamble: 'failed to create poddisruptionbudgets: ',
  generate(name, { selector, 'min-available': least, 'max-unavailable': most }) {
    if (!selector) throw new CommandError('a selector must be specified')
    if (!least && !most) throw new CommandError('one of min-available or max-unavailable must be specified')
    if (least && most) throw new CommandError('min-available and max-unavailable cannot be both specified')
    const spec = {
      minAvailable: countOrPercent('min-available', least),
      maxUnavailable: countOrPercent('max-unavailable', most),
      selector: readSelector(selector),
    }
    return { apiVersion: 'policy/v1', kind: 'PodDisruptionBudget', metadata: { name }, spec }
  },
})

const priorityClass = generator({
  name: 'priorityclass',
  aliases: ['pc'],
  summary: 'Create a PriorityClass',
  flags: {
    value: { ...INTEGER, bits: 32 },
    description: STRING,
    'global-default': BOOLEAN,
    'preemption-policy': oneOf('PreemptLowerPriority', 'Never'),
  },
  preamble: 'failed to create priorityclass: ',
  generate: (name, flags) => ({
    apiVersion: 'scheduling.k8s.io/v1',
    kind: 'PriorityClass',
    metadata: { name },
    value: flags.value ?? 0,
    description: flags.description,
    globalDefault: flags['global-default'],
    preemptionPolicy: flags['preemption-policy'] ?? 'PreemptLowerPriority',
  }),
})

export const create = defineCommand({
  name: 'create',
  summary: 'Create an object from flags',
  flags: {
    ...CHANGE_FLAGS,
    ...SELECTOR,
    ...VALIDATE,
    ...SAVE_CONFIG,
    ...RAW,
    edit: BOOLEAN,
    'windows-line-endings': BOOLEAN,
  },
  subcommands: [
    deployment,
    job,
    cronJob,
    service,
    ingress,
    configMap,
    secret,
    namespace,
    serviceAccount,
    role,
    clusterRole,
    roleBinding,
    clusterRoleBinding,
    quota,
    disruptionBudget,
    priorityClass,
    unmodelledCommand('token', 'The server signs no tokens here.'),
  ],
  run(session, _flags, args) {
    throw args.length > 0
      ? session.usageError(`Unexpected args: [${args.join(' ')}]`)
      : new CommandError('must specify one of -f and -k')
  },
})

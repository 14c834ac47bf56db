// `kubectl create deployment`, `job` and `cronjob`.
import type { CronJob } from '../../../../schema/generated/types/batch-v1.ts'
import type { JsonObject } from '../../../../values/json.ts'
import { seededSuffix } from '../../../../values/random.ts'
import { CommandError } from '../failure.ts'
import { findAll } from '../find-objects.ts'
import type { Session } from '../session.ts'
import { COMMA_LIST, INTEGER, oneOf, STRING } from '../shared-flags.ts'
import { structName, structOf } from '../struct-patch.ts'
import { generator, type Generated } from './generator.ts'

/** The image's last path segment, without tag or digest. One with dots or underscores is mended, and made unique. */
function containerName(image: string): string {
  const name = image.slice(image.lastIndexOf('/') + 1).replace(/[:@].*/s, '')
  return /[_.]/.test(name) ? `${name.replace(/[_.]/g, '-')}-${seededSuffix(image)}` : name
}

export const deployment = generator({
  name: 'deployment',
  aliases: ['deploy'],
  summary: 'Create a Deployment',
  flags: {
    image: { ...COMMA_LIST, required: true },
    port: { ...INTEGER, bits: 32 },
    replicas: { ...INTEGER, bits: 32, short: 'r' },
  },
  preamble: 'failed to create deployment: ',
  generate(name, { image: images = [], port = -1, replicas = 1 }, { command, session }) {
    if (images.length > 1 && command.length > 0)
      throw new CommandError('cannot specify multiple --image options and command')
    const labels = { app: name }
    const containers = images.map((image, at) => ({
      name: containerName(image),
      image,
      command,
      ports: at === 0 && port >= 0 ? [{ containerPort: port }] : [],
    }))
    if (images.some((image) => containerName(image).endsWith(`-${seededSuffix(image)}`)))
      session.transcript.caveats.add(
        "kubectl ends this container's name with five random characters: yours will differ.",
      )
    const spec = {
      replicas,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    }
    return { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name, labels }, spec }
  },
})

const jobSpec = (name: string, image: string | undefined, command: string[], restartPolicy: string): JsonObject => ({
  template: { spec: { containers: [{ name, image, command }], restartPolicy } },
})

async function jobFrom(session: Session, name: string, from: string): Promise<Generated> {
  const [found, another] = await findAll(session, [from])
  if (!found || another) throw new CommandError('from must be an existing cronjob')
  const { metadata: owner, spec } = structOf<CronJob>(found)
  const { resource } = found.address
  if (resource.kind !== 'CronJob') throw new CommandError(`unknown object type ${structName(resource)}`)
  const { labels, annotations } = spec.jobTemplate.metadata
  const metadata = {
    name,
    labels,
    annotations: { 'cronjob.kubernetes.io/instantiate': 'manual', ...annotations },
    ownerReferences: [{ apiVersion: 'batch/v1', kind: 'CronJob', name: owner.name, uid: owner.uid, controller: true }],
  }
  return { apiVersion: 'batch/v1', kind: 'Job', metadata, spec: spec.jobTemplate.spec }
}

export const job = generator({
  name: 'job',
  summary: 'Create a Job',
  flags: { image: STRING, from: STRING },
  preamble: 'failed to create job: ',
  generate(name, { image, from }, { command, session }) {
    if (Boolean(image) === Boolean(from)) throw new CommandError('either --image or --from must be specified')
    if (from && command.length > 0) throw new CommandError('cannot specify --from and command')
    if (from) return jobFrom(session, name, from)
    return { apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec: jobSpec(name, image, command, 'Never') }
  },
})

export const cronJob = generator({
  name: 'cronjob',
  aliases: ['cj'],
  summary: 'Create a CronJob',
  flags: {
    image: { ...STRING, required: true },
    schedule: { ...STRING, required: true },
    restart: oneOf('OnFailure', 'Never'),
  },
  preamble: 'failed to create cronjob: ',
  generate: (name, { image, schedule, restart }, { command }) => ({
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata: { name },
    spec: {
      schedule,
      jobTemplate: { metadata: { name }, spec: jobSpec(name, image, command, restart || 'OnFailure') },
    },
  }),
})

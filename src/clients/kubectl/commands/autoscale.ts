// `kubectl autoscale`: a HorizontalPodAutoscaler in v2, or in v1 if the server refuses that.
import type { JsonObject } from '../../../values/json.ts'
import { readQuantity } from '../../../values/quantity.ts'
import { defineCommand } from './command.ts'
import { createObject, SAVE_CONFIG, type Generated } from './create/generator.ts'
import { CommandError, ServerError } from './failure.ts'
import { findAll, resourceText, type Found } from './find-objects.ts'
import type { FlagValues } from './line/flags.ts'
import type { Session } from './session.ts'
import { CHANGE_FLAGS, INTEGER, STRING } from './shared-flags.ts'

const INT32 = { ...INTEGER, bits: 32 } as const

const FLAGS = {
  ...CHANGE_FLAGS,
  ...SAVE_CONFIG,
  cpu: STRING,
  'cpu-percent': {
    ...INT32,
    deprecated:
      "Use --cpu with percentage or resource quantity format (e.g., '70%' for utilization or '500m' for milliCPU).",
  },
  max: { ...INT32, required: true },
  memory: STRING,
  min: INT32,
  name: STRING,
} as const
type Flags = FlagValues<typeof FLAGS>

/** What a bare number is counted in. */
const UNITS = { cpu: 'm', memory: 'Mi' }

function targetOf(resource: keyof typeof UNITS, written: string): JsonObject {
  const text = written.trim()
  if (text.endsWith('%')) {
    const percent = text.slice(0, -1)
    if (!/^\+?\d{1,9}$/.test(percent)) throw new CommandError(`invalid percentage value: ${percent}`)
    return { type: 'Utilization', averageUtilization: Number(percent) }
  }
  const quantity = readQuantity(/^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(text) ? text + UNITS[resource] : text)
  if ('problem' in quantity) throw new CommandError(`invalid resource ${resource} value: ${text}`)
  return { type: 'AverageValue', averageValue: quantity.text }
}

function metricsOf({ cpu, memory, 'cpu-percent': percent = -1 }: Flags): JsonObject[] {
  const targets = { cpu: percent > 0 ? `${percent}%` : cpu, memory }
  return (['cpu', 'memory'] as const).flatMap((name) =>
    targets[name] ? [{ type: 'Resource', resource: { name, target: targetOf(name, targets[name]) } }] : [],
  )
}

function checkFlags({ max = -1, min = -1, cpu, 'cpu-percent': percent = -1 }: Flags): void {
  if (max < 1) throw new CommandError(`--max=MAXPODS is required and must be at least 1, max: ${max}`)
  if (max < min)
    throw new CommandError(`--max=MAXPODS must be larger or equal to --min=MINPODS, max: ${max}, min: ${min}`)
  if (percent > 0 && cpu) throw new CommandError('--cpu-percent and --cpu are mutually exclusive')
}

function autoscalerOf(
  version: string,
  { address: { resource, name } }: Found,
  flags: Flags,
  targets: JsonObject,
): Generated {
  const { min = -1, max } = flags
  const scaleTargetRef = { apiVersion: resource.apiVersion, kind: resource.kind, name }
  return {
    apiVersion: `autoscaling/${version}`,
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: flags.name || name },
    spec: { scaleTargetRef, minReplicas: min > 0 ? min : undefined, maxReplicas: max, ...targets },
  }
}

/** kubectl asks `--cpu` whether v1 will do, and trips over it where only the older flag, or none, was given. */
function checkFitsV1({ cpu, memory }: Flags): void {
  const why = !cpu ? 'empty input' : memory || !cpu.endsWith('%') ? '%!w(<nil>)' : undefined
  if (why)
    throw new CommandError(
      `failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: ${why}`,
    )
}

async function createAutoscaler(session: Session, generated: Generated, flags: Flags): Promise<void> {
  const { object, resource } = await createObject(session, generated, { savesConfig: flags['save-config'] })
  session.report(object, 'autoscaled', resource.shape)
}

export const autoscale = defineCommand({
  name: 'autoscale',
  summary: 'Create a HorizontalPodAutoscaler for a workload',
  flags: FLAGS,
  takes: 'objects',
  fieldManager: 'kubectl-autoscale',
  async run(session, flags, args) {
    session.printer.check()
    checkFlags(flags)
    const metrics = metricsOf(flags)
    for (const found of await findAll(session, args)) {
      const { resource } = found.address
      if (!resource.subresources.includes('scale'))
        throw new CommandError(
          `cannot autoscale a ${resource.kind}: could not find scale subresource for ${resourceText(resource)} in discovery information`,
        )
      try {
        await createAutoscaler(session, autoscalerOf('v2', found, flags, { metrics }), flags)
      } catch (error) {
        if (!(error instanceof ServerError)) throw error
        checkFitsV1(flags)
        const { 'cpu-percent': percent = -1 } = flags
        const targets = { targetCPUUtilizationPercentage: percent >= 0 ? percent : undefined }
        await createAutoscaler(session, autoscalerOf('v1', found, flags, targets), flags)
      }
    }
  },
})

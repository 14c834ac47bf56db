// The table of HorizontalPodAutoscalers.
import type { HorizontalPodAutoscaler, MetricSpec, MetricStatus } from '../../schema/generated/types/autoscaling-v2.ts'
import { AGE, column, NAME, NONE, UNKNOWN, UNSET } from './cells.ts'
import type { Column, TableContext } from './table.ts'

const SOURCES = ['resource', 'containerResource', 'pods', 'object', 'external'] as const
const MOST_SHOWN = 2

function metricText(metric: MetricSpec, status: MetricStatus | undefined, { release }: TableContext): string {
  const source = SOURCES.find((name) => metric[name])
  const target = source && metric[source]?.target
  if (!source || !target) return '<unknown type>'
  const current = status?.[source]?.current
  const average = `${current?.averageValue ?? UNKNOWN}/${target.averageValue}`
  if (source === 'pods') return average
  if (source === 'object' || source === 'external')
    return target.averageValue ? `${average} (avg)` : `${current?.value ?? UNKNOWN}/${target.value}`
  const label = release.since(30) ? `${metric[source]?.name}: ` : ''
  if (target.averageValue) return label + average
  const percent = (value: number | undefined, absent: string): string => (value === undefined ? absent : `${value}%`)
  return `${label}${percent(current?.averageUtilization, UNKNOWN)}/${percent(target.averageUtilization, '<auto>')}`
}

function targetsText({ spec: { metrics = [] }, status }: HorizontalPodAutoscaler, context: TableContext): string {
  const shown = metrics
    .slice(0, MOST_SHOWN)
    .map((metric, at) => metricText(metric, status.currentMetrics?.[at], context))
  return (shown.join(', ') || NONE) + (metrics.length > MOST_SHOWN ? ` + ${metrics.length - MOST_SHOWN} more...` : '')
}

export const AUTOSCALER: Column<HorizontalPodAutoscaler>[] = [
  NAME,
  column('Reference', ({ spec: { scaleTargetRef } }) => `${scaleTargetRef.kind}/${scaleTargetRef.name}`),
  column('Targets', targetsText),
  column('MinPods', ({ spec }) => spec.minReplicas ?? UNSET),
  column('MaxPods', ({ spec }) => spec.maxReplicas),
  column('Replicas', ({ status }) => status.currentReplicas ?? 0),
  AGE,
]

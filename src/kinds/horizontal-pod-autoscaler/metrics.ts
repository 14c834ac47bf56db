// The rules for what an autoscaler measures.
import type { Field } from '../../errors/field.ts'
import { own } from '../../values/json.ts'
import { dnsLabel, pathSegment } from '../../checks/names.ts'
import { nanosOf } from '../../values/quantity.ts'
import type {
  CrossVersionObjectReference,
  MetricSpec,
  MetricTarget,
} from '../../schema/generated/types/autoscaling-v2.ts'
import { checkContainerResourceName } from '../shared/resource-names.ts'

/** Each type's field, in the order in which the server looks for them. It checks only the first that it finds. */
const SOURCES = {
  Object: 'object',
  External: 'external',
  Pods: 'pods',
  Resource: 'resource',
  ContainerResource: 'containerResource',
} as const
const TYPES = Object.keys(SOURCES).sort()

type Source = (typeof SOURCES)[keyof typeof SOURCES]

function checkSegment(text: string, field: Field, ifEmpty = ''): void {
  if (text === '') field.required(ifEmpty)
  else field.invalid(text, pathSegment(text))
}

export function checkReference({ kind, name }: CrossVersionObjectReference, field: Field): void {
  checkSegment(kind, field.at('kind'))
  checkSegment(name, field.at('name'))
}

export function apiVersionProblems({ apiVersion = '' }: CrossVersionObjectReference, needsGroup: boolean): string[] {
  const parts = apiVersion.split('/')
  if (parts.length > 2) return [`unexpected GroupVersion string: ${apiVersion}`]
  return needsGroup && (parts.length < 2 || parts[0] === '') ? ['apiVersion must specify API group'] : []
}

function checkTarget(target: MetricTarget, field: Field): void {
  const { type, averageUtilization } = target
  if (type === '') field.at('type').required('must specify a metric target type')
  if (!['Utilization', 'Value', 'AverageValue'].includes(type))
    field.at('type').invalid(type, 'must be either Utilization, Value, or AverageValue')
  for (const name of ['value', 'averageValue'] as const) {
    const amount = target[name]
    if (amount !== undefined && nanosOf(amount) <= 0n) field.at(name).invalid(amount, 'must be positive')
  }
  if (averageUtilization !== undefined && averageUtilization < 1)
    field.at('averageUtilization').invalid(averageUtilization, 'must be greater than 0')
}

/** Which of a target's amounts each source needs. */
function checkAmounts(source: Source, { value, averageValue, averageUtilization }: MetricTarget, field: Field): void {
  const average = field.at('averageValue')
  if (source === 'pods') {
    if (!averageValue) average.required('must specify a positive target averageValue')
  } else if (source === 'object') {
    if (!value && !averageValue) average.required('must set either a target value or averageValue')
  } else if (source === 'external') {
    if (!value && !averageValue) average.required('must set either a target value for metric or a per-pod target')
    if (value && averageValue)
      field.at('value').forbidden('may not set both a target value for metric and a per-pod target')
  } else if (averageUtilization === undefined) {
    if (!averageValue)
      field.at('averageUtilization').required('must set either a target raw value or a target utilization')
  } else if (averageValue) average.forbidden('may not set both a target raw value and a target utilization')
}

function checkSource(metric: MetricSpec, name: Source, field: Field): void {
  const source = metric[name]
  if (!source) return
  if ('describedObject' in source) checkReference(source.describedObject, field.at('describedObject'))
  if ('metric' in source) checkSegment(source.metric.name, field.at('metric', 'name'), 'must specify a metric name')
  else if (source.name === '') field.at('name').required('must specify a resource name')
  if ('container' in source) {
    if (source.name) checkContainerResourceName(source.name, field.at('name'))
    if (source.container === '') field.at('container').required('must specify a container')
    else field.at('container').invalid(source.container, dnsLabel(source.container, field.release))
  }
  checkTarget(source.target, field.at('target'))
  checkAmounts(name, source.target, field.at('target'))
}

export function checkMetric(metric: MetricSpec, field: Field): void {
  const { type } = metric
  if (type === '') field.at('type').required('must specify a metric source type')
  field.at('type').oneOf(type, TYPES)
  const present = Object.values(SOURCES).filter((name) => metric[name])
  if (present[0]) checkSource(metric, present[0], field.at(present[0]))
  const expected = own<Source>(SOURCES, type)
  if (!expected) field.at('type').unsupported(type, TYPES)
  else if (!metric[expected])
    field
      .at(expected)
      .required(
        expected === 'containerResource' && !field.release.enabled('HPAContainerMetrics')
          ? 'must populate information for the given metric source (only allowed when HPAContainerMetrics feature is enabled)'
          : 'must populate information for the given metric source',
      )
  if (present.length < 2) return
  for (const name of present)
    if (name !== expected) field.at(name).forbidden('must populate the given metric source only')
}

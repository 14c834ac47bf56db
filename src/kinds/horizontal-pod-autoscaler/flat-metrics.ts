// The flat form that metrics have in the annotations of autoscaling/v1, which doesn't state a target's type.
import type {
  CrossVersionObjectReference,
  MetricSpec,
  MetricStatus,
  MetricTarget,
  MetricValueStatus,
} from '../../schema/generated/types/autoscaling-v2.ts'
import type { LabelSelector } from '../../schema/generated/types/meta-v1.ts'
import type { Form } from './annotation-json.ts'

/** `targetValue` in the spec is `currentValue` in the status. */
type Role = 'target' | 'current'
type Amounts = Partial<
  Record<`${Role}${'Value' | 'AverageValue'}`, string> & Record<`${Role}AverageUtilization`, number>
>

export type FlatMetric = {
  type: string
  object?: Amounts & {
    target: CrossVersionObjectReference
    metricName: string
    selector?: LabelSelector
    averageValue?: string
  }
  pods?: Amounts & { metricName: string; selector?: LabelSelector }
  resource?: Amounts & { name: string }
  containerResource?: Amounts & { name: string; container: string }
  external?: Amounts & { metricName: string; metricSelector?: LabelSelector }
}

const SELECTOR: Form = {
  'matchLabels?': 'labels',
  'matchExpressions?': [{ key: 'text', operator: 'text', 'values?': ['text'] }],
}

export function flatForm(role: Role): Form {
  const optional = role === 'target' ? '?' : ''
  const resource = {
    name: 'text',
    [`${role}AverageUtilization?`]: 'integer',
    [`${role}AverageValue${optional}`]: 'quantity',
  } as const
  const metric: Form = {
    type: 'text',
    'object?': {
      target: { kind: 'text', name: 'text', 'apiVersion?': 'text' },
      metricName: 'text',
      [`${role}Value`]: 'quantity',
      'selector?': SELECTOR,
      'averageValue?': 'quantity',
    },
    'pods?': { metricName: 'text', [`${role}AverageValue`]: 'quantity', 'selector?': SELECTOR },
    'resource?': resource,
    'containerResource?': { ...resource, container: 'text' },
    'external?': {
      metricName: 'text',
      'metricSelector?': SELECTOR,
      [`${role}Value${optional}`]: 'quantity',
      [`${role}AverageValue?`]: 'quantity',
    },
  }
  return [metric]
}

export function flatten(
  { type, object, pods, resource, containerResource, external }: MetricSpec | MetricStatus,
  role: Role,
): FlatMetric {
  type Source = { target: MetricTarget } | { current: MetricValueStatus }
  const amountsOf = (source: Source): MetricValueStatus => ('target' in source ? source.target : source.current)
  /** An amount that the flat form can't leave out is `zero` where it is absent. */
  const flat = (source: Source, zero?: string): Amounts => {
    const { value = zero, averageValue = zero, averageUtilization } = amountsOf(source)
    return {
      [`${role}Value`]: value,
      [`${role}AverageValue`]: averageValue,
      [`${role}AverageUtilization`]: averageUtilization,
    }
  }
  const zeroInStatus = role === 'current' ? '0' : undefined
  return {
    type,
    object: object && {
      ...flat(object, '0'),
      target: object.describedObject,
      metricName: object.metric.name,
      selector: object.metric.selector,
      averageValue: amountsOf(object).averageValue,
    },
    pods: pods && { ...flat(pods, '0'), metricName: pods.metric.name, selector: pods.metric.selector },
    resource: resource && { ...flat(resource, zeroInStatus), name: resource.name },
    containerResource: containerResource && {
      ...flat(containerResource, zeroInStatus),
      name: containerResource.name,
      container: containerResource.container,
    },
    external: external && {
      ...flat(external),
      [`${role}Value`]: amountsOf(external).value ?? zeroInStatus,
      metricName: external.metric.name,
      metricSelector: external.metric.selector,
    },
  }
}

export function unflatten(metric: FlatMetric, role: 'target'): MetricSpec
export function unflatten(metric: FlatMetric, role: 'current'): MetricStatus
export function unflatten(
  { type, object, pods, resource, containerResource, external }: FlatMetric,
  role: Role,
): object {
  const nested = (source: Amounts & { averageValue?: string }): object => {
    const amounts = {
      value: source[`${role}Value`],
      averageValue: source.averageValue ?? source[`${role}AverageValue`],
      averageUtilization: source[`${role}AverageUtilization`],
    }
    const isValue = amounts.value !== undefined && source.averageValue === undefined
    let targetType = isValue ? 'Value' : 'AverageValue'
    if (amounts.averageUtilization !== undefined) targetType = 'Utilization'
    return { [role]: role === 'target' ? { type: targetType, ...amounts } : amounts }
  }
  return {
    type,
    object: object && {
      ...nested(object),
      describedObject: object.target,
      metric: { name: object.metricName, selector: object.selector },
    },
    pods: pods && { ...nested(pods), metric: { name: pods.metricName, selector: pods.selector } },
    resource: resource && { ...nested(resource), name: resource.name },
    containerResource: containerResource && {
      ...nested(containerResource),
      name: containerResource.name,
      container: containerResource.container,
    },
    external: external && {
      ...nested(external),
      metric: { name: external.metricName, selector: external.metricSelector },
    },
  }
}

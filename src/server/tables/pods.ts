// The table of Pods, whose status column sums up their containers.
import type { ContainerStateTerminated, ContainerStatus, Pod } from '../../schema/generated/types/core-v1.ts'
import { AGE, ageText, column, hasCondition, NAME, NONE, wide } from './cells.ts'
import type { Column, TableContext } from './table.ts'

const isSidecar = (pod: Pod, name: string): boolean =>
  (pod.spec.initContainers ?? []).some((container) => container.name === name && container.restartPolicy === 'Always')

const endText = ({ reason, signal, exitCode }: ContainerStateTerminated): string =>
  reason || (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`)

const initStatuses = (pod: Pod): ContainerStatus[] => pod.status.initContainerStatuses ?? []
const sidecarStatuses = (pod: Pod): ContainerStatus[] => initStatuses(pod).filter(({ name }) => isSidecar(pod, name))

/** Nothing once every init container has finished, or has started as a sidecar. */
function initText(pod: Pod): string | undefined {
  const at = initStatuses(pod).findIndex(
    ({ name, state, started }) => state.terminated?.exitCode !== 0 && !(started && isSidecar(pod, name)),
  )
  const state = initStatuses(pod)[at]?.state
  if (!state) return undefined
  if (state.terminated) return `Init:${endText(state.terminated)}`
  const reason = state.waiting?.reason
  return `Init:${reason && reason !== 'PodInitializing' ? reason : `${at}/${pod.spec.initContainers?.length ?? 0}`}`
}

const isInitializing = (pod: Pod): boolean =>
  initText(pod) !== undefined && !hasCondition(pod.status.conditions, 'Initialized')

const mainStatuses = (pod: Pod): ContainerStatus[] => (isInitializing(pod) ? [] : (pod.status.containerStatuses ?? []))
const isRunning = ({ ready, state }: ContainerStatus): boolean => ready && state.running !== undefined

function containersText(pod: Pod): string | undefined {
  const statuses = mainStatuses(pod)
  const texts = statuses.map(
    ({ state: { waiting, terminated } }) => waiting?.reason || (terminated && endText(terminated)),
  )
  const first = texts.find(Boolean)
  if (first !== 'Completed' || !statuses.some(isRunning)) return first
  return hasCondition(pod.status.conditions, 'Ready') ? 'Running' : 'NotReady'
}

function statusText(pod: Pod): string | undefined {
  const { phase, reason, conditions = [] } = pod.status
  if (pod.metadata.deletionTimestamp && reason === 'NodeLost') return 'Unknown'
  if (pod.metadata.deletionTimestamp && phase !== 'Succeeded' && phase !== 'Failed') return 'Terminating'
  const isGated = conditions.some(
    (condition) => condition.type === 'PodScheduled' && condition.reason === 'SchedulingGated',
  )
  return containersText(pod) ?? initText(pod) ?? (isGated ? 'SchedulingGated' : reason || phase)
}

function readyText(pod: Pod): string {
  const { containers = [], initContainers = [] } = pod.spec
  const ready =
    mainStatuses(pod).filter(isRunning).length + sidecarStatuses(pod).filter((one) => one.started && one.ready).length
  return `${ready}/${containers.length + initContainers.filter(({ name }) => isSidecar(pod, name)).length}`
}

function restartsText(pod: Pod, context: TableContext): string {
  const statuses = isInitializing(pod) ? initStatuses(pod) : [...sidecarStatuses(pod), ...mainStatuses(pod)]
  const count = statuses.reduce((sum, { restartCount }) => sum + restartCount, 0)
  const last = statuses
    .flatMap(({ lastState }) => lastState.terminated?.finishedAt ?? [])
    .sort()
    .at(-1)
  return count > 0 && last ? `${count} (${ageText(last, context)} ago)` : `${count}`
}

function gatesText({ spec: { readinessGates = [] }, status }: Pod): string {
  const passed = readinessGates.filter(({ conditionType }) => hasCondition(status.conditions, conditionType))
  return readinessGates.length > 0 ? `${passed.length}/${readinessGates.length}` : NONE
}

export const POD: Column<Pod>[] = [
  NAME,
  column('Ready', readyText),
  column('Status', statusText),
  column('Restarts', restartsText),
  AGE,
  wide('IP', ({ status }) => status.podIPs?.[0]?.ip || NONE),
  wide('Node', ({ spec }) => spec.nodeName || NONE),
  wide('Nominated Node', ({ status }) => status.nominatedNodeName || NONE),
  wide('Readiness Gates', gatesText),
]

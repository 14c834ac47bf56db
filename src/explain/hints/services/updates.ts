// What an update does to the ports and the address that a Service was given.
import { equal } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import type { Difference } from '../../differences.ts'
import { releasedBy } from '../../dropped.ts'
import { removalOf } from '../../provenance/removal.ts'
import { listed, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Facts } from '../facts.ts'
import { itemsAt, lastStep, parentOf } from '../lookup.ts'
import type { Rule } from '../rule.ts'
import type { Updated } from '../situation.ts'

const PORTS = ['spec', 'ports']
const ALLOCATES = ['spec', 'allocateLoadBalancerNodePorts']

const isServiceUpdate = ({ builtInKind, subresource }: Facts): boolean => builtInKind === 'Service' && !subresource

const withValues = (situation: Updated, paths: Path[]): string =>
  listed(paths.map((path) => `${named(path)} (${situation.showAt(path)})`))

/** A port that got both another name and another number, as a change of its node port. */
function exchangedPort({ changes }: Updated): Difference[] {
  const ports = changes.filter(({ path }) => path.length === 3 && path[1] === 'ports')
  const gone = ports.find(({ after }) => !after)
  const added = ports.find(({ before }) => !before)
  if (ports.length !== 2 || !gone || !added) return []
  const [before, after] = [gone.before, added.after].map((port) => valueAt(port, ['nodePort']))
  return before === after
    ? []
    : [{ path: [...added.path, 'nodePort'], from: [...gone.from, 'nodePort'], before, after }]
}

export const redrawnPort: Rule<Updated> = {
  id: 'services/redrawn-port',
  applies: (facts) => isServiceUpdate(facts) && facts.write.trace.some(({ stage }) => stage === 'allocation'),
  explain(situation) {
    const isDrawn = (path: Path): boolean =>
      situation.marks.some((mark) => mark.origin === 'allocated' && equal(mark.path, path))
    const inUse = itemsAt(situation.result, PORTS).map((port) => valueAt(port, ['nodePort']))
    const redrawn = [...situation.changes, ...exchangedPort(situation)].filter(
      ({ path, before, after }) =>
        before && after && /nodePort$/i.test(lastStep(path)) && isDrawn(path) && !inUse.includes(before),
    )
    const paths = redrawn.map(({ path }) => path)
    const [first] = paths
    if (!first) return []
    const text = `The server drew ${withValues(situation, paths)} anew, in place of ${listed(redrawn.map(({ before }) => shown(before)))}. Clients of the old port lose it: write the old number there to keep it.`
    return [hint(situation.place(first), [text])]
  },
}

export const carriedOver: Rule<Updated> = {
  id: 'services/carried-over',
  applies: (facts) => isServiceUpdate(facts) && facts.manner === 'put',
  explain(situation) {
    const carried = situation.write.trace
      .filter(({ path, before }) => before === undefined && /nodePort$|^clusterIP$/i.test(lastStep(path)))
      .filter(
        ({ path, after }) =>
          equal(after, situation.valueIn(situation.existing, path)) && equal(after, valueAt(situation.result, path)),
      )
      .map(({ path }) => path)
    const [first] = carried
    if (!first) return []
    const text = `A PUT replaces the whole object, yet ${withValues(situation, carried)} stayed: the server carries over what it allocated to a Service.`
    return [hint(situation.place(first), [text])]
  },
}

export const portsStillHeld: Rule<Updated> = {
  id: 'services/ports-still-held',
  applies: (facts) =>
    isServiceUpdate(facts) &&
    valueAt(facts.write.current, ALLOCATES) === false &&
    valueAt(facts.write.existing, ALLOCATES) === true,
  explain(situation) {
    const kept = itemsAt(situation.result, PORTS)
      .map((_, index) => [...PORTS, index, 'nodePort'])
      .filter((path) => valueAt(situation.result, path) !== undefined && situation.written(path) === undefined)
    if (kept.length === 0) return []
    const text = `The Service still holds ${withValues(situation, kept)}: turning allocation off frees nothing.`
    // Earlier releases carry a removed node port over again.
    const way = situation.write.release.since(30) && 'Set each `nodePort` to `null` in a strategic patch.'
    return [hint(ALLOCATES, [text, way])]
  },
}

/** A port that went with the field that held it. Where a rule clears the field, that rule's reason says as much. */
export const releasedPort: Rule<Updated> = {
  id: 'services/released-port',
  applies: (facts) => isServiceUpdate(facts) && facts.write.stored,
  explain(situation) {
    const { write, existing } = situation
    const isLeftOut = (path: Path): boolean =>
      situation.written(path, existing) === undefined &&
      situation.valueIn(situation.result, path, existing) === undefined &&
      situation.valueIn(situation.result, parentOf(path), existing) !== undefined &&
      removalOf(write, path).by !== 'rule'
    const released = releasedBy(write).filter(({ path }) => isLeftOut(path))
    const [first] = released
    if (!first) return []
    const names = listed(released.map(({ path, value }) => `${named(path)} (${shown(value)})`))
    return [hint(situation.place(first.path, existing), [`The existing object lost ${names}.`, first.reason])]
  },
}

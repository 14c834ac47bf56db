import { memo, useState, type ReactNode } from 'react'
import { gatesOf, touches, type GateEntry } from '../../../src/workbench/gate-catalogue.ts'
import type { FeatureGates } from '../../../src/workbench/light.ts'
import { gatesBefore, releaseAt, setGates, settingsAt, type Scope } from '../../state/scenario/releases.ts'
import { isConcealed, useStore } from '../../state/scenario/store.ts'
import { useAnswer } from '../../state/answers/use-answer.ts'
import { openComparison } from '../compare/strips.tsx'
import { GateRow } from './gate-row.tsx'

const MOST_FOUND = 40

/** A long group renders its rows only while it is open. */
function Group({
  title,
  count,
  startsOpen,
  children,
}: {
  title: string
  count: number
  startsOpen: boolean
  children: () => ReactNode
}): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen)
  if (count === 0) return null
  return (
    <details className="gate-group" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="caption">
        {title} ({count})
      </summary>
      {isOpen && <ul>{children()}</ul>}
    </details>
  )
}

interface Props {
  scope: Scope
  search: string
}

/** All is text or numbers, so that a keystroke in an editor doesn't render a hundred rows anew. */
interface Setting extends Props {
  minor: number
  release: string
  gatesJson: string
  kindList: string
  changesJson: string
}

const Groups = memo(function Groups({
  scope,
  search,
  minor,
  release,
  gatesJson,
  kindList,
  changesJson,
}: Setting): ReactNode {
  const [inherited, own] = JSON.parse(gatesJson) as [FeatureGates, FeatureGates]
  const changes = JSON.parse(changesJson) as Record<string, string>
  const kinds = kindList.split(' ')
  // Only gates that were set when the panel opened move to the top, so that no row moves from under the pointer.
  const [touched] = useState(() => new Set(Object.keys(own)))
  const isRelevant = (gate: GateEntry): boolean => touches(gate, kinds) || touched.has(gate.name)

  const rowOf = (gate: GateEntry): ReactNode => {
    const { name, state } = gate
    const usual = inherited[name] ?? state?.default ?? false
    const { [name]: set, ...others } = own
    return (
      <GateRow
        key={name}
        gate={gate}
        minor={minor}
        isOn={set ?? usual}
        isChanged={set !== undefined}
        change={changes[name]}
        onSwitch={(value) => setGates(scope, value === usual ? others : { ...others, [name]: value })}
        onCompare={() => openComparison({ featureGates: { [name]: false } }, { featureGates: { [name]: true } })}
      />
    )
  }
  const group = (title: string, gates: GateEntry[], startsOpen = false): ReactNode => (
    <Group title={title} count={gates.length} startsOpen={startsOpen}>
      {() => gates.map(rowOf)}
    </Group>
  )

  const all = gatesOf(minor)
  if (search) {
    const words = search.toLowerCase().split(/\s+/)
    const found = all
      .filter(({ name, affects, kinds: own }) =>
        words.every((word) => [name, affects, own].join(' ').toLowerCase().includes(word)),
      )
      .sort((one, other) => Number(Boolean(other.state && other.affects)) - Number(Boolean(one.state && one.affects)))
    return (
      <>
        <ul>{found.slice(0, MOST_FOUND).map(rowOf)}</ul>
        {found.length === 0 && <p className="empty">No release has such a gate.</p>}
        {found.length > MOST_FOUND && <p className="empty">{found.length - MOST_FOUND} more match.</p>}
      </>
    )
  }
  const known = all
    .filter(({ state }) => state)
    .sort((one, other) => Number(one.state!.locked) - Number(other.state!.locked))
  const others = known.filter((gate) => !isRelevant(gate))
  return (
    <>
      {group('For the kinds in this scenario', known.filter(isRelevant), true)}
      {group(
        'For other kinds',
        others.filter(({ affects }) => affects),
        true,
      )}
      {group(
        `Not in ${release}`,
        all.filter(({ state, affects }) => !state && affects),
      )}
      {group(
        'Accepted, with no modelled effect',
        others.filter(({ affects }) => !affects),
      )}
    </>
  )
})

export function GateList({ scope, search }: Props): ReactNode {
  const scenario = useStore((state) => state.scenario)
  const steps = useStore(({ shown }) => shown?.report.steps)
  const isHidden = useStore(isConcealed)
  const { value: effects = [], failure } = useAnswer('gatesThatMatter', 'side')
  const { minor, name } = releaseAt(scenario, scope)
  const kinds = new Set(steps?.flatMap(({ verdicts }) => verdicts.map(({ subject }) => subject.split('/')[0])))
  const changes = Object.fromEntries(isHidden ? [] : effects.map(({ gate, change }) => [gate, change]))
  return (
    <>
      {failure && (
        <p className="empty">No gate is marked, as they couldn't be tried on this result. {failure.message}</p>
      )}
      <Groups
        scope={scope}
        search={search}
        minor={minor}
        release={name}
        gatesJson={JSON.stringify([gatesBefore(scenario, scope), settingsAt(scenario, scope).featureGates ?? {}])}
        kindList={[...kinds].join(' ')}
        changesJson={JSON.stringify(changes)}
      />
    </>
  )
}

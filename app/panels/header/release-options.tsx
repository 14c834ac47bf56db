import { useState, type ChangeEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { OFFERED_RELEASES, offeredRelease } from '../../../src/workbench/light.ts'

const UNFOLD = 'older'

const isSupported = (release: string | undefined): boolean =>
  OFFERED_RELEASES.some(({ name, supported }) => supported && name === release)

/** Each release under the patch version that it was compared with, the supported ones first. */
export function ReleaseOptions({ isFolded = false }: { isFolded?: boolean }): ReactNode {
  const optionsOf = (areSupported: boolean): ReactNode =>
    OFFERED_RELEASES.filter(({ name }) => isSupported(name) === areSupported).map(({ name, compared }) => (
      <option key={name} value={name} hidden={isFolded && !areSupported}>
        {compared ?? `${name} (not compared)`}
      </option>
    ))
  return (
    <>
      <optgroup label="Supported">{optionsOf(true)}</optgroup>
      {isFolded && <option value={UNFOLD}>Older releases…</option>}
      <optgroup label="Past their end of life" hidden={isFolded}>
        {optionsOf(false)}
      </optgroup>
    </>
  )
}

/** The option for what a scenario says, which may be `v1.30.2`; nothing for a release that we don't have. */
export function optionFor(kubernetes: string): string | undefined {
  try {
    return offeredRelease(kubernetes).name
  } catch {
    return undefined
  }
}

function reopen(select: HTMLSelectElement): void {
  try {
    select.showPicker()
  } catch {
    // Some browsers don't let a page open the list. It is unfolded when the reader opens it again.
  }
}

/** The header's picker. The old releases are folded away until one is asked for, or is the scenario's own. */
export function ReleaseSelect({
  kubernetes,
  onChange,
}: {
  kubernetes: string
  onChange: (release: string) => void
}): ReactNode {
  const option = optionFor(kubernetes)
  const [isUnfolded, setUnfolded] = useState(false)
  const pick = ({ target }: ChangeEvent<HTMLSelectElement>): void => {
    if (target.value !== UNFOLD) return onChange(target.value)
    flushSync(() => setUnfolded(true))
    reopen(target)
  }
  return (
    <select className="input" aria-label="Kubernetes release" value={option ?? ''} onChange={pick}>
      {!option && (
        <option value="" disabled>
          {kubernetes.slice(0, 12)} (not available)
        </option>
      )}
      <ReleaseOptions isFolded={!isUnfolded && isSupported(option)} />
    </select>
  )
}

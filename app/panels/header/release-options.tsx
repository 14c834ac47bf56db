import type { ReactNode } from 'react'
import { OFFERED_RELEASES, offeredRelease } from '../../../src/workbench/light.ts'

/** Each release under the patch version that it was compared with. */
export function ReleaseOptions(): ReactNode {
  return OFFERED_RELEASES.map(({ name, compared }) => (
    <option key={name} value={name}>
      {compared ?? `${name} (not compared)`}
    </option>
  ))
}

/** The option for what a scenario says, which may be `v1.30.2`; nothing for a release that we don't have. */
export function optionFor(kubernetes: string): string | undefined {
  try {
    return offeredRelease(kubernetes).name
  } catch {
    return undefined
  }
}

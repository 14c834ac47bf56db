// Most first verdicts have no error or warning, so the code that places them in the text loads with the first one.
import type { Write } from '../engine/write.ts'
import { once } from '../values/once.ts'
import { badConditionsOf } from './bad-conditions.ts'
import type { Finding } from './views.ts'

export interface Finder {
  findingsOf: (write: Write, text: string) => Finding[]
  underlinedIn: (writes: Write[], text: string) => Finding[]
}

const FINDS_NOTHING: Finder = { findingsOf: () => [], underlinedIn: () => [] }

const loadFindings = once(() => import('./findings.ts'))

const hasFindings = (write: Write): boolean =>
  !write.accepted || write.warnings.length > 0 || Boolean(write.notices?.length) || badConditionsOf(write).length > 0

export const finderFor = async (writes: Write[]): Promise<Finder> =>
  writes.some(hasFindings) ? loadFindings() : FINDS_NOTHING

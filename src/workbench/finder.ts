// Most first verdicts have no error or warning, so the code that places them in the text loads with the first one.
import type { Write } from '../engine/write.ts'
import type { Finding } from './views.ts'

export interface Finder {
  findingsOf: (write: Write, text: string) => Finding[]
  underlinedIn: (writes: Write[], text: string) => Finding[]
}

const FINDS_NOTHING: Finder = { findingsOf: () => [], underlinedIn: () => [] }

/** An accepted CRD may have a bad condition. */
const mayHaveFindings = ({ accepted, warnings, notices = [], address }: Write): boolean =>
  !accepted || warnings.length + notices.length > 0 || address?.resource.kind === 'CustomResourceDefinition'

export const finderFor = async (writes: Write[]): Promise<Finder> =>
  writes.some(mayHaveFindings) ? import('./findings.ts') : FINDS_NOTHING

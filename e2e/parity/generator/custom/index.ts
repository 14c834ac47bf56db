// Cases about CRDs, CEL and what stands beside a write. The same order gives the same cases.
import { Random } from '../random.ts'
import type { Family, FamilyMaker } from './family.ts'
import { formats, objects } from './objects.ts'
import { quotas } from './quotas.ts'
import { costs, definitions, policies, values } from './rules.ts'

export const SUBJECTS: Record<string, FamilyMaker> = { objects, values, costs, definitions, formats, policies, quotas }

/** The expressions need libraries that older releases lack. */
export const OLDEST_MINOR = 30

export interface NamedFamily extends Family {
  /** A case's id is this and the number of its story. */
  id: string
}

/** Takes the subjects in turn, and has no end. */
export function* families(subjects: string[], seed: number, minor: number): Generator<NamedFamily, never> {
  for (let round = 0; ; round++)
    for (const [subject, make] of Object.entries(SUBJECTS)) {
      const id = `${subject}/${seed}-${round}`
      if (subjects.includes(subject)) yield { id, ...make(new Random(id), minor) }
    }
}

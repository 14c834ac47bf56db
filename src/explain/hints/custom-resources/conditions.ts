// What a CRD's conditions say, where the write itself says nothing.
import { code } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import type { Accepted } from '../situation.ts'

export const explainNonStructural = ({ resource }: Accepted): Hint[] => [
  hint(
    ['spec'],
    [
      `The schema isn't structural. ${code(resource.apiVersion)} takes it here, and only says so in the condition \`NonStructuralSchema\`, which doesn't move the generation.`,
      'A new CRD in `apiextensions.k8s.io/v1` would be refused for it.',
    ],
  ),
]

export const explainNamesTaken = (): Hint[] => [
  hint(
    ['spec', 'names'],
    [
      'The CRD is stored, but another one in its group has one of these names, so they are not served: see the condition `NamesAccepted`.',
    ],
  ),
]

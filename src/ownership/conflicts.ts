import { quote } from '../field/go-text.ts'
import { compareText } from '../field/json.ts'
import { Refusal } from '../field/refusal.ts'
import type { Conflict } from './apply.ts'
import { elementsText } from './elements.ts'
import type { Manager } from './managers.ts'

const managerText = ({ name, subresource, operation, apiVersion }: Manager): string =>
  `${quote(name)}${subresource ? ` with subresource ${quote(subresource)}` : ''}${operation === 'Update' ? ` using ${apiVersion}` : ''}`

export function conflictRefusal(conflicts: Conflict[]): Refusal {
  const groups = conflicts
    .map(({ manager, fields }) => ({ owner: managerText(manager), paths: fields.paths().map(elementsText) }))
    .sort((one, other) => compareText(one.owner, other.owner))
  const causes = groups.flatMap(({ owner, paths }) =>
    paths.map((field) => ({ reason: 'FieldManagerConflict', message: `conflict with ${owner}`, field })),
  )
  const listed = groups
    .flatMap(({ owner, paths }) => [`conflicts with ${owner}:`, ...paths.map((path) => `- ${path}`)])
    .join('\n')
  const message =
    causes.length === 1
      ? `Apply failed with 1 conflict: ${causes[0]!.message}: ${causes[0]!.field}`
      : `Apply failed with ${causes.length} conflicts: ${listed}`
  return new Refusal(409, 'Conflict', message, { causes })
}

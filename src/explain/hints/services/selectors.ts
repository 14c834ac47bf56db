// A Service whose selector finds none of the pods of the workload that has its name.
import { own, type Json } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import { code, listed, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { mappingAt } from '../lookup.ts'
import type { Accepted } from '../situation.ts'
import { missedWorkload, POD_LABELS, SELECTED_KINDS, selects } from './selected.ts'

export function explainMissedWorkload(situation: Accepted): Hint[] {
  const { cluster, address, result } = situation
  const missed = missedWorkload(situation)
  const isSelected =
    (path: Path) =>
    (object: Json): boolean =>
      selects(result, mappingAt(object, path))
  const selectsOthers =
    SELECTED_KINDS.some((id) => cluster.list(id, address.namespace).some(isSelected(POD_LABELS))) ||
    cluster.list('Pod', address.namespace).some(isSelected(['metadata', 'labels']))
  if (!missed || selectsOthers) return []
  const lacking = Object.entries(mappingAt(result, ['spec', 'selector']))
    .filter(([key, value]) => own(missed.labels, key) !== value)
    .map(([key, value]) => shown({ [key]: value }))
  const kind = missed.resourceId.replace('apps/', '')
  return [
    hint(
      ['spec', 'selector'],
      [
        `The selector asks for ${listed(lacking)}, and the pods of the ${kind} ${code(address.name)} have ${shown(missed.labels)}.`,
        "The server doesn't check that, and the Service sends those pods nothing.",
      ],
      undefined,
      situation.causeInObject(missed.resourceId, address.name, address.namespace, POD_LABELS),
    ),
  ]
}

// The Owners view: the object with each line's field managers, and a refused apply's conflicts in their places.
import type { Write } from '../../engine/write.ts'
import { counterpart, withoutMetadata } from '../differences.ts'
import { elementsAt } from '../elements-at.ts'
import { managersOf, ownersAmong, pathOfElements } from '../owners.ts'
import { readRefusal } from '../../errors/refusal-codes.ts'
import { code, listed, shown } from '../words.ts'
import { deepestAbove, valueAt, type Path } from '../../values/path.ts'
import type { Manager } from '../../ownership/managers.ts'
import { printLines } from '../../yaml/print.ts'
import type { Line } from './line.ts'

export interface OwnersView {
  managers: { name: string; how: string; fields: number; tone: string }[]
  conflicts: number
  lines: Line[]
  /** Why the object shown isn't the result, or has no owners. */
  note?: string
}

/** As many as the page has colours for. */
const TONES = 6

const howOf = ({ operation, subresource }: Manager): string =>
  subresource ? `${operation}, ${subresource}` : operation

function conflictsOf({ refusal, existing, submitted, address }: Write): { path: Path; mark: Line['mark'] }[] {
  const shape = address?.resource.shape
  const causes = refusal?.status.details?.causes?.filter(({ reason }) => reason === 'FieldManagerConflict') ?? []
  return causes.map(({ field = '', message = '' }) => {
    const path = pathOfElements(field, existing, shape)
    const wanted = valueAt(submitted, counterpart(path, existing, submitted, shape) ?? [-1])
    const reason = `This is a ${message}. ${wanted === undefined ? 'The apply would remove it.' : `The apply says ${shown(wanted)}.`}`
    return {
      path,
      mark: { label: `conflict: ${readRefusal(message, 'field-conflict')?.manager}`, reason, tone: 'conflict' },
    }
  })
}

function noteOf({ accepted, current }: Write, managers: Manager[]): string | undefined {
  if (!current) return 'There is no object, so nothing has an owner.'
  if (managers.length === 0)
    return 'The object has no managedFields. `kubectl get` leaves them out unless it is given `--show-managed-fields`.'
  return accepted ? undefined : 'The write was refused, so this is the existing object.'
}

export function ownersView(write: Write): OwnersView {
  const { current, address } = write
  const [managers, conflicts] = [managersOf(current), conflictsOf(write)]
  const conflictAt = deepestAbove(conflicts)
  const toneOf = (manager: Manager): string => `owner-${managers.indexOf(manager) % TONES}`
  const markAt = (path: Path): Line['mark'] => {
    const conflict = conflictAt(path)
    if (conflict) return conflict.mark
    const elements = elementsAt(current, path, address?.resource.shape)
    const owners = ownersAmong(managers, elements, false)
    if (owners.length === 0) return undefined
    const who = listed(owners.map((one) => `${code(one.name)} (${howOf(one)})`))
    return {
      label: [...new Set(owners.map(({ name }) => name))].join(' + '),
      reason: `${owners.length > 1 ? 'Shared' : 'Owned'} by ${who}${elements.length < path.length ? `, with all of ${code(path[elements.length - 1]!)}, which is atomic` : ''}.`,
      tone: owners.length > 1 ? 'shared' : toneOf(owners[0]!),
    }
  }
  const marked = (current ? printLines(withoutMetadata(current, ['managedFields'])) : []).map(({ text, path }) => ({
    text,
    mark: markAt(path),
  }))
  return {
    managers: managers.map((one) => ({
      name: one.name,
      how: howOf(one),
      fields: one.fields.paths().length,
      tone: toneOf(one),
    })),
    conflicts: conflicts.length,
    // A run of lines names its owners once.
    lines: marked.map(({ text, mark }, at) => ({
      text,
      mark:
        mark && mark.label === marked[at - 1]?.mark?.label && mark.tone === marked[at - 1]?.mark?.tone
          ? { ...mark, label: '' }
          : mark,
    })),
    note: noteOf(write, managers),
  }
}

// Parts of a pod that are stored without a word, and then don't do what they seem to.
import { jsonText } from '../../../values/go-text.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { itemsAt, parentOf, textAt } from '../lookup.ts'
import type { Accepted } from '../situation.ts'
import { containerPaths, oddAmounts } from './templates.ts'

const MOST_HINTS = 3

export function explainOddAmounts(situation: Accepted): Hint[] {
  return oddAmounts(situation)
    .slice(0, MOST_HINTS)
    .map((path) => {
      const value = valueAt(situation.write.submitted, path)
      const fault =
        path.at(-1) === 'cpu'
          ? 'counts whole cores by the thousand or more, which no node has. A thousandth of a core is a small `m`'
          : `has no unit, so it counts bytes. You may mean ${code(`${typeof value === 'string' ? value : jsonText(value)}Mi`)}`
      return hint(path, [`${named(path)}, ${shown(value)}, ${fault}.`])
    })
}

export function explainSourcelessVolumes(situation: Accepted): Hint[] {
  const { write, result } = situation
  return write.trace
    .filter(({ stage, path }) => stage === 'defaults' && path.at(-1) === 'emptyDir')
    .map(({ path }) => parentOf(path))
    .filter((volume) => valueAt(result, [...volume, 'emptyDir']) !== undefined)
    .map((volume) =>
      hint(situation.place(volume), [
        `The volume ${situation.showAt([...volume, 'name'])} has no source, so it became an \`emptyDir\`, which starts empty and goes with the pod. Give it its source, indented like its \`name\`.`,
      ]),
    )
}

function forwardReference(situation: Accepted, container: Path): Hint | undefined {
  const { result, manner } = situation
  // A variable from `envFrom` is known before any of `env`, and its name can't be seen here.
  if (itemsAt(result, [...container, 'envFrom']).length > 0) return undefined
  const entries = itemsAt(result, [...container, 'env'])
  const firstPlaces = new Map([...entries.entries()].reverse().map(([at, entry]) => [textAt(entry, ['name']), at]))
  for (const [at, entry] of entries.entries())
    for (const [, other = ''] of (textAt(entry, ['value']) ?? '').matchAll(/(?<!\$)\$\(([\w.-]+)\)/g))
      if ((firstPlaces.get(other) ?? -1) > at)
        return hint(situation.place([...container, 'env', at, 'value']), [
          `${shown(valueAt(entry, ['name']))} is stored above ${code(other)}, and ${code(`$(${other})`)} is filled in only from the entries above, so it stays as it is.`,
          manner === 'strategic-patch'
            ? `A strategic patch puts its new items first: list ${code(other)} before it in the patch.`
            : situation.written([...container, 'env', at]) !== undefined && `List ${code(other)} above it.`,
        ])
  return undefined
}

/** A variable that names one which is set only further down. */
export const explainForwardReferences = (situation: Accepted): Hint[] =>
  containerPaths(situation, situation.result)
    .flatMap((container) => forwardReference(situation, container) ?? [])
    .slice(0, MOST_HINTS)

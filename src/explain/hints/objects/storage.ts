// Secrets, claims and volumes that are stored without a word, and then don't do what they seem to.
import { startsWith, valueAt } from '../../../values/path.ts'
import { byKey } from '../../dropped.ts'
import { agree, code, listed, named } from '../../words.ts'
import { hint } from '../advice.ts'
import { causeOf } from '../causes.ts'
import type { Hint } from '../hint.ts'
import { keysAt, lastStep, parentOf, textAt } from '../lookup.ts'
import type { Rule } from '../rule.ts'
import type { Accepted, Updated } from '../situation.ts'

/** Longer values are files, which do end in a line break. */
const LONGEST_PASSWORD = 200
const DEFAULT_CLASS = 'storageclass.kubernetes.io/is-default-class'

export function explainTrailingLineBreaks({ asked, result }: Accepted): Hint[] {
  const keys = keysAt(asked, ['data']).filter((key) => {
    const value = textAt(result, ['data', key]) ?? ''
    if (value.length >= LONGEST_PASSWORD || value !== textAt(asked, ['data', key])) return false
    // One line of JSON or of an htpasswd file is a file too.
    return /^[!-~]+\r?\n$/.test(atob(value)) && !/^[[{]|:[${]/.test(atob(value))
  })
  const [first] = keys
  if (first === undefined) return []
  const text = `Decoded, ${listed(keys.map(code))} ${agree(keys, 'ends', 'end')} in a line break, which is a part of the value that a program reads. \`echo\` adds one: encode with \`echo -n\`, or use \`stringData\`.`
  return [hint(['data', first], [text])]
}

export function explainClasslessClaim(situation: Accepted): Hint[] {
  const found = situation.cluster
    .list('storage.k8s.io/StorageClass')
    .find(({ metadata }) => metadata.annotations?.[DEFAULT_CLASS] === 'true')
  if (!found) return []
  const text = '`storageClassName: ""` asks for a volume with no class, so none is made for this claim.'
  return [
    hint(
      ['spec', 'storageClassName'],
      [
        text,
        `A claim that is created without the field gets the default class, such as ${code(found.metadata.name ?? '')}.`,
      ],
    ),
  ]
}

export const unguardedStringData: Rule<Updated> = {
  id: 'objects/unguarded-string-data',
  applies: ({ builtInKind, manner, write }) =>
    builtInKind === 'Secret' && manner === 'server-side-apply' && write.stored,
  explain: (situation) =>
    situation.changes
      .flatMap(byKey)
      .filter(
        ({ path, before }) =>
          path[0] === 'data' && before !== undefined && textAt(situation.asked, ['stringData', lastStep(path)]),
      )
      .filter(({ path }) => situation.otherWriters(path).length > 0)
      .map(({ path }) =>
        hint(
          ['stringData', lastStep(path)],
          [
            `This overwrote ${named(path)}, which ${listed(situation.otherWriters(path).map(code))} owns, with no conflict: ownership is checked before \`stringData\` is copied into \`data\`. Write it under \`data\` to have it guarded.`,
          ],
          undefined,
          causeOf(situation, situation.setterOf(path)),
        ),
      ),
}

const CLAIM_UID = ['spec', 'claimRef', 'uid']

export const keptClaimUid: Rule<Updated> = {
  id: 'objects/kept-claim-uid',
  applies: ({ builtInKind, write }) => builtInKind === 'PersistentVolume' && Boolean(valueAt(write.current, CLAIM_UID)),
  explain(situation) {
    if (!situation.written(parentOf(CLAIM_UID)) || situation.written(CLAIM_UID)) return []
    // A volume that is bound to the claim that the text names is just as it should be.
    const isRepointed = situation.changes.some(({ path }) => startsWith(path, parentOf(CLAIM_UID)))
    if (!isRepointed && textAt(situation.result, ['status', 'phase']) === 'Bound') return []
    const text =
      '`claimRef.uid` stayed from the existing object, so the volume is held for that very claim, and a new one of the same name will not bind. To free it, set `uid` to `null` in a patch.'
    return [hint(parentOf(CLAIM_UID), [text], undefined, causeOf(situation, situation.setterOf(CLAIM_UID)))]
  },
}

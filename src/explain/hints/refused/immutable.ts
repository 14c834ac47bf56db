// An update that changes what can't be changed: which field it is, and how it came to differ.
import type { FieldError } from '../../../errors/field-error.ts'
import { jsonText } from '../../../values/go-text.ts'
import { startsWith, valueAt, type Path } from '../../../values/path.ts'
import { content, isBlank, isMerged } from '../../asked.ts'
import { compareObjects, withValue, type Difference } from '../../differences.ts'
import { article, code, listed, named, shown } from '../../words.ts'
import { hint, verbWorks } from '../advice.ts'
import { validationsAt } from '../definition.ts'
import type { Hint } from '../hint.ts'
import { mended, removeEntry } from '../mend.ts'
import type { Situation } from '../situation.ts'

const IMMUTABLE =
  /immutable|may not (be )?(change|update)|can ?not (be )?(change|update|unset|modif)|updates to .* forbidden|can only be (set|changed)(?! (when|if|for|on) )|only (deletion|additions)|can not be less than (prev|status)|existing toleration|may not be removed/i
const MOST_TRIED = 12
const MOST_NAMED = 3

/** What to do in place of the update, by the kind and the start of the path. */
const WAYS: [RegExp, string][] = [
  [
    /^(ConfigMap|Secret) (data|binaryData|immutable)/,
    'Once `immutable: true` is stored, neither the data nor that mark can change. Create it under a new name, or delete it first.',
  ],
  [
    /^(Deployment|StatefulSet|DaemonSet|ReplicaSet) spec selector/,
    'A selector is for life, so keep labels that change, such as a version, out of it. To change it, delete the object (`--cascade=orphan` leaves its pods running) and create it again.',
  ],
  [
    /^StatefulSet spec volumeClaimTemplates \d+ spec resources/,
    'To grow the volumes, edit each PersistentVolumeClaim; then delete the StatefulSet with `--cascade=orphan` and create it again with the new template.',
  ],
  [
    /^StatefulSet /,
    'Delete the StatefulSet with `--cascade=orphan`, which leaves its pods running, and create it again.',
  ],
  [
    /^Pod spec containers \d+ resources/,
    "A running Pod's resources change only through the `resize` subresource, where the release has it.",
  ],
  [
    /^Pod /,
    'Little but its images can change in a running Pod. Delete it and create it again, or let a Deployment do that for you.',
  ],
  [/^Job /, 'A Job runs once as it was created. Delete it and create it again, or give the new one another name.'],
  [/^PersistentVolumeClaim spec resources/, 'A claim can only grow, and only once it is bound.'],
  [/^PersistentVolume(Claim)? /, 'It takes a new object; mind the reclaim policy before you delete this one.'],
  [/^StorageClass /, 'Delete the class and create it again: volumes that exist already are untouched by that.'],
  [
    /^Service /,
    'A Service keeps what it was given for life. Repeat the existing value, or delete the Service and create it again.',
  ],
]

function changesUnder({ existing, result, shape }: Situation, path: Path): Difference[] {
  const { differences, reordered } = compareObjects(content(existing!), content(result!), shape)
  const all = [...differences, ...reordered].filter(
    ({ before, after }) =>
      !isBlank(before) || !isBlank(after) || typeof after === 'boolean' || typeof before === 'boolean',
  )
  // The server's name for a field isn't always its path.
  for (let length = path.length; length >= 0; length--) {
    const found = all.filter((one) => startsWith(one.path, path.slice(0, length)) || startsWith(path, one.path))
    if (found.length > 0) return found
  }
  return []
}

/** Tries each change alone, since the server may name a whole `spec` of which much can change. */
async function culprits(situation: Situation, error: FieldError): Promise<Difference[]> {
  const changes = changesUnder(situation, error.path)
  if (changes.length < 2 || error.path.length > (situation.kind === 'Job' ? 2 : 1)) return changes
  const guilty: Difference[] = []
  for (const change of changes.slice(0, MOST_TRIED)) {
    const submitted = jsonText(withValue(situation.existing, change.from, change.after))
    const alone = await situation.attempt({ step: { verb: 'put', submitted } })
    if (alone?.refusal?.errors.some(({ field, type }) => field === error.field && type === error.type))
      guilty.push(change)
  }
  return guilty.length > 0 ? guilty : changes
}

const isDefaulted = (situation: Situation, path: Path): boolean =>
  path[0] !== 'data' &&
  situation.written(path) === undefined &&
  situation.marks.some((mark) => mark.origin === 'defaulted' && startsWith(path, mark.path))

function described(situation: Situation, { path, from, before, after }: Difference): string {
  const [was, is] = [situation.show(path, before), situation.show(path, after)]
  const name =
    path[1] === 'volumeClaimTemplates' && !named(path).includes('volumeClaimTemplates')
      ? `${named(path)} in ${named(path.slice(0, 3))}`
      : named(path)
  if (isDefaulted(situation, path) && after !== undefined)
    return `leaves ${name} out, so it defaults to ${is}${before === undefined ? '' : ` in place of ${was}`}`
  if (before === undefined) return `adds ${name}${typeof after === 'object' ? '' : ` (${is})`}`
  const strangers = listed(situation.otherWriters(from).map(code))
  if (after !== undefined && after !== null)
    return was === is
      ? `changes ${name}`
      : `changes ${name} from ${was}${strangers && ` (set by ${strangers})`} to ${is}`
  return `drops ${name} (${was}${strangers && `, set by ${strangers}`})`
}

const isTransitionRule = (situation: Situation, { path, detail }: FieldError): boolean =>
  validationsAt(situation, path).some(
    ({ rule, message }) => rule.includes('oldSelf') && detail.includes((message ?? rule).trim()),
  )

export async function immutableHint(situation: Situation, error: FieldError): Promise<Hint | undefined> {
  const { existing, result, kind, step, resource } = situation
  if (!existing || !result || !(IMMUTABLE.test(error.detail) || isTransitionRule(situation, error))) return undefined
  const changes = await culprits(situation, error)
  const [first] = changes
  if (!first) return undefined
  const isOmission = changes.every(
    ({ path, from, after }) =>
      (after === undefined || after === null
        ? situation.written(from, existing) === undefined
        : isDefaulted(situation, path)) && path[0] !== 'data',
  )
  const blank = changes.length === 1 ? situation.written(first.from, existing) : undefined
  if (blank !== undefined && isBlank(blank) && isMerged(situation.write)) {
    const place = situation.place(first.from, existing)
    const action = await situation.offer(`Take ${place.at(-1)} out`, mended(situation, [removeEntry(situation, place)]))
    const isDropped = first.after === undefined && situation.otherWriters(first.from).length > 0
    const cause = `With ${shown(blank)} this write ${described(situation, first)}, which an update may not do.`
    if (action) return hint(place, [cause, 'Leave the field out, and its value stays.'], action)
    if (isDropped)
      return hint(place, [
        cause,
        `Write ${situation.show(first.from, first.before)} there, and in new manifests leave the field out.`,
      ])
  }
  const isWhole = step.verb === 'replace' || step.verb === 'put'
  const isResize = kind === 'Pod' && first.path[3] === 'resources' && step.verb.endsWith('-patch')
  const action =
    isOmission && isWhole
      ? await situation.otherVerb(['apply', 'server-side-apply'])
      : await situation.offer(
          'Write to the resize subresource',
          isResize ? { step: { subresource: 'resize' } } : undefined,
        )
  const told = changes.slice(0, MOST_NAMED).map((change) => described(situation, change))
  if (changes.length > MOST_NAMED) told.push(`makes ${changes.length - MOST_NAMED} more such changes`)
  const subject = `${kind} ${first.path.join(' ')}`
  const isMarked = valueAt(existing, ['immutable']) === true
  const way = resource!.custom
    ? 'A rule of its CRD compares the new value with the old. Keep the old one, or delete the object and create it again.'
    : (WAYS.find(([pattern]) => pattern.test(subject))?.[1] ??
      `Keep the old value, or delete the ${kind} and create it again.`)
  return hint(
    situation.place(first.after === undefined ? first.from : first.path, first.after === undefined ? existing : result),
    [
      `This write ${listed(told)}, which ${isMarked ? `an immutable ${kind}` : `an update of ${article(kind)}`} may not do.`,
      isOmission && isWhole
        ? 'A PUT replaces the whole object, so what it leaves out counts as changed: repeat the existing value.'
        : way,
      verbWorks(action),
    ],
    action,
  )
}

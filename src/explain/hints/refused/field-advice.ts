// Errors in what the user did write, where the objects show more than the server's message tells.
import type { FieldError } from '../../../errors/field-error.ts'
import { byteLength, isObject, own, type Json, type JsonObject } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { lastAppliedText } from '../../../ownership/last-applied.ts'
import { isBlank } from '../../asked.ts'
import { parts } from '../../differences.ts'
import { code, listed, named, shown } from '../../words.ts'
import { hint, verbWorks } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { mended, respell, rewrite, spelling } from '../mend.ts'
import { nearest } from '../nearest.ts'
import type { Situation } from '../situation.ts'
import { conditionHint, triedHalves } from './trials.ts'
import { ONE_OF } from '../unwritten.ts'

export type ErrorRule = (situation: Situation, error: FieldError) => Hint | undefined | Promise<Hint | undefined>

const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`
const badText = ({ shown: bad }: FieldError): string | undefined =>
  typeof bad?.value === 'string' ? bad.value : undefined
const sizeOf = (value: Json | undefined): number =>
  [...parts(value)].reduce((sum, [, part]) => sum + (typeof part === 'string' ? byteLength(part) : 0), 0)

export const tooLarge: ErrorRule = async (situation, { type, path, detail }) => {
  const limit = Number(/\b(\d{1,12}) bytes/.exec(detail)?.[1])
  if (type !== 'FieldValueTooLong' || !(limit >= 2 ** 18)) return undefined
  const copy = path.at(-1) === 'annotations' ? lastAppliedText(situation.result) : undefined
  if (copy && situation.step.verb === 'apply') {
    const action = await situation.otherVerb(['server-side-apply', situation.existing ? 'replace' : 'create'])
    return hint(
      path,
      [
        `\`kubectl apply\` copies the whole manifest, ${bytes(byteLength(copy))}, into its last-applied annotation, and all annotations together may have ${bytes(limit)}.`,
        verbWorks(action, 'accepts it'),
      ],
      action,
    )
  }
  const place = valueAt(situation.result, path) === undefined || path.length === 0 ? ['data'] : path
  const values = Object.entries(valueAt(situation.result, place) ?? {}) as [string, Json][]
  const [largest] = values.toSorted((one, other) => sizeOf(other[1]) - sizeOf(one[1]))
  return hint(place, [
    `The limit of ${bytes(limit)} is for all values together${largest ? `; the largest is ${code(largest[0])}` : ''}.`,
    'Split them over several objects, or keep them in a volume.',
  ])
}

export const fileMode: ErrorRule = async (situation, { path, detail }) => {
  const place = situation.place(path)
  const typed = detail.includes('(octal)') ? spelling(situation, place) : undefined
  if (!typed || !/^[1-7][0-7]{2}$/.test(typed)) return undefined
  const decimal = parseInt(typed, 8)
  const action = await situation.offer(`Write ${decimal}`, mended(situation, [rewrite(situation, place, `${decimal}`)]))
  return hint(
    place,
    [
      `Without a leading zero ${code(typed)} is a decimal number, not a file mode. Write ${code(`0${typed}`)} in YAML, or ${code(decimal)}, which is the same and works in JSON too.`,
    ],
    action,
  )
}

export const selectorMismatch: ErrorRule = (situation, { path, detail }) => {
  if (!detail.includes('does not match template')) return undefined
  const selector = valueAt(situation.result, [...path.slice(0, -3), 'selector'])
  const wanted =
    valueAt(selector, ['matchLabels']) ?? (situation.kind === 'ReplicationController' ? selector : undefined)
  const labels = valueAt(situation.result, path) as JsonObject | undefined
  const missing = Object.entries(isObject(wanted) ? wanted : {}).filter(([key, value]) => own(labels, key) !== value)
  const fault =
    missing.length > 0
      ? `The selector asks for ${listed(missing.map(([key, value]) => shown({ [key]: value })))}, and`
      : selector
        ? "The selector's expressions don't hold where"
        : 'There is no `spec.selector`, and'
  return hint(path, [
    `${fault} the pod template has ${isBlank(labels) ? 'no labels' : `the labels ${shown(labels)}`}.`,
    `A ${situation.kind} finds its pods by the selector, so the template must carry every label that it names.`,
  ])
}

export const unsupportedValue: ErrorRule = async (situation, error) => {
  const value = badText(error)
  if (error.type !== 'FieldValueNotSupported' || !value) return undefined
  const supported = [...error.detail.matchAll(/"([^"]*)"/g)].map(([, one]) => one!)
  const meant = nearest(value, supported)
  if (!meant) return undefined
  const place = situation.place(error.path)
  const action = await situation.offer(`Write ${meant}`, mended(situation, [respell(situation, place, meant)]))
  return hint(
    place,
    [`Did you mean ${code(meant)}?`, meant.toLowerCase() === value.toLowerCase() && 'Case matters here.'],
    action,
  )
}

export const badName: ErrorRule = (situation, error) => {
  const [value, { detail, path }] = [badText(error), error]
  if (!value) return undefined
  const most = /no more than (\d+) (?:char|byte)/.exec(detail)?.[1]
  if (most) {
    const why =
      most === '15'
        ? "A port's name is an IANA service name, which is why it is so short."
        : most === '52'
          ? "The name must leave room for the suffix of each Job's name."
          : undefined
    return hint(situation.place(path), [
      `${shown(value)} has ${value.length} characters, ${value.length - Number(most)} too many.`,
      why,
    ])
  }
  if (detail === 'must not contain dots')
    return hint(situation.place(path), [
      `This name is a single DNS label. Write ${code(value.replaceAll('.', '-'))}, also where it is referred to.`,
    ])
  const isLabel = /valid label must|name part must|qualified name/.test(detail)
  if (!isLabel && !/RFC 1123|DNS-1035|DNS-1123/.test(detail)) return undefined
  const bare = /name part|qualified name/.test(detail) ? value.slice(value.indexOf('/') + 1) : value
  const stray = [
    ...new Set(bare.match(isLabel ? /[^\w.-]/gu : detail.includes('subdomain') ? /[^a-z\d.-]/gu : /[^a-z\d-]/gu)),
  ]
  const faults = stray.map((one) =>
    /[A-Z]/.test(one) ? 'capital letters' : one === ' ' ? 'a space' : one === '\n' ? 'a line break' : code(one),
  )
  const edge =
    detail.includes('1035') && /^\d/.test(bare)
      ? 'must start with a letter'
      : 'must start and end with a letter or a digit'
  return hint(situation.place(path), [
    `${shown(value)} ${faults.length > 0 ? `may not contain ${listed(faults, 'or')}` : edge}.`,
    isLabel &&
      path.includes('labels') &&
      faults.length > 0 &&
      detail.includes('valid label') &&
      "An annotation's value may be any text.",
  ])
}

export const missingVolume: ErrorRule = (situation, error) => {
  const at = error.path.findLastIndex((step) => `${step}`.endsWith('ontainers'))
  const name = badText(error)
  if (error.type !== 'FieldValueNotFound' || at < 0 || !name || !/volume(Mounts|Devices)/.test(error.field))
    return undefined
  const volumes = valueAt(situation.result, [...error.path.slice(0, at), 'volumes'])
  const names = (Array.isArray(volumes) ? volumes : []).map((volume) => valueAt(volume, ['name']) as string)
  const place = situation.place(error.path)
  if (names.includes(name))
    return hint(place, [
      `The volume ${code(name)} is there. It counts as missing only because of its own error, and this one goes with that.`,
    ])
  const old = valueAt(situation.existing, [...error.path.slice(0, at), 'volumes'])
  if (Array.isArray(old) && old.some((volume) => valueAt(volume, ['name']) === name))
    return hint(place, [
      `This write removes the volume ${code(name)}, and its mount stays.`,
      situation.step.verb === 'merge-patch'
        ? 'A merge patch replaces `volumes` whole: repeat all that should stay.'
        : 'Remove both or neither.',
    ])
  const meant = nearest(name, names.filter(Boolean))
  return hint(place, [
    `A mount names an entry of the pod's \`volumes\`, and ${names.length > 0 ? `those are ${listed(names.map(shown))}` : 'it has none'}.`,
    meant && `Did you mean ${code(meant)}?`,
  ])
}

/** The alternatives of a one-of that the user wrote side by side. */
export const bothHalves: ErrorRule = async (situation, error) => {
  const { path, detail } = error
  if (!ONE_OF.test(detail)) return undefined
  const words = new Set(detail.split(/\W+/))
  const halvesIn = (parent: Path, own: unknown): string[] => {
    const holder = situation.written(parent)
    const entries = Object.entries(isObject(holder) ? holder : {}).filter(([, value]) => value !== null)
    return entries
      .filter(([key, value]) => key === own || words.has(key) || (/more than (1|one)/.test(detail) && isObject(value)))
      .map(([key]) => key)
  }
  const parent = halvesIn(path, undefined).length > 1 ? path : path.slice(0, -1)
  const halves = halvesIn(parent, parent === path ? undefined : path.at(-1))
  if (halves.length < 2 || parent.length === 0) return undefined
  // Not every mapping beside a source is one.
  const tried = halves.length > 2 && (await triedHalves(situation, error))
  if (tried) return tried
  const condition = conditionHint(situation, path, parent, halves)
  if (condition) return condition
  return hint(situation.place(path), [
    `${named(parent)} has ${halves.length === 2 ? 'both ' : ''}${listed(halves.map(code))}, which are alternatives: keep one.`,
    "If a chart's values or an overlay added one, set the other to `null` there, since mappings are merged.",
  ])
}

export const repeatedValue: ErrorRule = (situation, { path, detail }) => {
  const at = path.findLastIndex(Number.isInteger)
  const [list, rest] = [path.slice(0, at), path.slice(at + 1)]
  const items = valueAt(situation.result, list)
  if (!detail.includes('must be unique') || !Array.isArray(items)) return undefined
  const first = items.findIndex((item) => valueAt(item, rest) === valueAt(situation.result, path))
  return first === path[at]
    ? undefined
    : hint(situation.place(path), [
        `${named([...list, first, ...rest])} has the same value. Change or remove one of them.`,
      ])
}

export const quotedPort: ErrorRule = async (situation, error) => {
  const value = badText(error)
  if (!value || !/^\d+$/.test(value) || !error.detail.includes('at least one letter') || error.path.at(-1) === 'name')
    return undefined
  const place = situation.place(error.path)
  const action = await situation.offer('Take the quotes off', mended(situation, [rewrite(situation, place, value)]))
  return hint(
    place,
    [`In quotes, ${code(`"${value}"`)} is taken for the name of a port. Without them it is the number.`],
    action,
  )
}

/** The values of the other fields that a message or a CRD's rule names. */
export const relatedFields: ErrorRule = (situation, { path, detail }) => {
  const names = new Set([...detail.matchAll(/`(\w+)`|\bself\.(\w+)/g)].map(([, quoted, read]) => quoted ?? read!))
  const holders = [...path.keys(), path.length].map((length) => path.slice(0, length)).reverse()
  const told = [...names].flatMap((name) => {
    const found = holders.map((holder) => [...holder, name]).find((one) => valueAt(situation.result, one) !== undefined)
    return found && name !== path.at(-1)
      ? [`${named(found)} is ${situation.show(found, valueAt(situation.result, found))}`]
      : []
  })
  return told.length > 0
    ? hint(situation.place(path), [
        `Here ${listed(told)}. Change ${typeof valueAt(situation.result, path) === 'object' && told.length > 1 ? 'one of them' : `that, or ${named(path)}`}.`,
      ])
    : undefined
}

// A value of the wrong type, which is mostly YAML reading a word otherwise than its writer meant it.
import type { Write } from '../../../engine/write.ts'
import { hasCode } from '../../../errors/error-codes.ts'
import { decode } from '../../../schema/decode.ts'
import { shapeAt, type Shape } from '../../../schema/shape.ts'
import { equal, isNumber, isObject, type Json } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { article, code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { isItem, parentOf } from '../lookup.ts'
import { mended, rewrite, spelling } from '../mend.ts'
import { offerMend } from '../remedies.ts'
import type { Situation } from '../situation.ts'

const MOST_HINTS = 6
const MOST_MENDED = 60

interface Misfit {
  path: Path
  value: Json
  /** A scalar's type, or `list` or `object`. */
  wanted: string
}

interface Finding {
  text: string
  /** The value as it was meant, where there is no doubt. */
  meant?: string
}

const WANTED: Record<string, string> = {
  list: 'a list',
  object: 'a mapping',
  string: 'text',
  bool: '`true` or `false`',
  int32: 'a whole number of 32 bits',
  int64: 'a whole number',
  float64: 'a number',
  bytes: 'base64 text',
  quantity: 'a quantity such as `500m`, `2` or `256Mi`',
  time: 'a time such as `2026-01-01T09:00:00Z`',
  'micro-time': 'a time such as `2026-01-01T09:00:00.000000Z`',
  'int-or-string': 'a whole number or text',
}

const wantedBy = (shape: Shape): string => (shape.form === 'scalar' ? shape.type : shape.form)

function nounOf(value: Json): string {
  if (Array.isArray(value)) return 'a list'
  if (isObject(value)) return 'a mapping'
  if (isNumber(value)) return 'a number'
  return typeof value === 'boolean' ? 'a boolean' : 'text'
}

/** A scalar that quotes, or the lack of them, made into another type. */
function misquoted(situation: Situation, { path, value, wanted }: Misfit): Finding | undefined {
  const typed = spelling(situation, path)
  if (!typed) return undefined
  if (wanted === 'string' && typeof value !== 'object') {
    const isSecret = situation.show(path, value) !== shown(value)
    const reading = isSecret || typed === `${value}` ? nounOf(value) : `${nounOf(value)}, ${shown(value)}`
    return {
      text: `Without quotes YAML reads ${isSecret ? 'this value' : code(typed)} as ${reading}, and ${named(path)} must be text. Put it in quotes.`,
      meant: JSON.stringify(typed),
    }
  }
  const literal = wanted === 'bool' ? /^(true|false)$/i : /^(int\d|float)/.test(wanted) ? /^-?\d+$/ : undefined
  if (typeof value !== 'string' || !literal?.test(value)) return undefined
  return {
    text: `In quotes, ${code(typed)} is text, and ${named(path)} must be ${WANTED[wanted]}. Take the quotes off.`,
    meant: value.toLowerCase(),
  }
}

function misspeltQuantity({ value, wanted }: Misfit): Finding | undefined {
  if (wanted !== 'quantity' || typeof value !== 'string') return undefined
  const [, amount, unit] = /^([\d.]+) *([kmgtp])(?:ib?|b)$/i.exec(value) ?? /^([\d.]+) *([gtp])$/i.exec(value) ?? []
  if (!unit) return undefined
  const meant = `${amount}${unit.toUpperCase()}i`
  return {
    text: `${shown(value)} is no quantity: units have no space and no B, and their case matters. Write ${code(meant)}.`,
    meant: JSON.stringify(meant),
  }
}

function wayOut({ path, value, wanted }: Misfit): string {
  if (value === '') return 'To have none, leave the field out.'
  if (Array.isArray(value) && isItem(path)) return "A list inside a list isn't spread: give each item by itself."
  if (wanted === 'list') return 'Start each item with a dash.'
  if (wanted === 'object' && Array.isArray(value)) return 'Write `key: value` lines without dashes.'
  if (wanted === 'string' && isObject(value))
    return 'If it is meant as text, use quotes or `|`: YAML makes a mapping of what holds a colon and a space, or starts with a brace.'
  return ''
}

function findingOf(situation: Situation, misfit: Misfit): Finding {
  const { path, value, wanted } = misfit
  if (wanted === 'bytes') {
    const plain = path[0] === 'data' ? '`stringData`, and the server encodes it' : '`data`'
    const way = path.length === 2 ? ` Encode it, or put the plain text under ${plain}.` : ''
    return { text: `${named(path)} must be base64, and this isn't.${way}` }
  }
  const slip = misquoted(situation, misfit) ?? misspeltQuantity(misfit)
  if (slip) return slip
  if (path.at(-1) === 'matchLabels' && wanted === 'string')
    return {
      text: `In ${article(situation.kind)}, ${named(parentOf(path))} holds the labels themselves. Take \`matchLabels\` out, and move them up a level.`,
    }
  const found = typeof value === 'object' ? `this is ${nounOf(value)}` : `${situation.show(path, value)} isn't one`
  const mismatch = `${named(path)} must be ${WANTED[wanted]}, and ${found}.`
  if (typeof value === 'string' && wanted.startsWith('int') && /^[\d.]+e\+\d+$/.test(value))
    return {
      text: `${mismatch} Helm prints a large number so unless it goes through \`int\`. Write ${code(Number(value))}.`,
      meant: `${Number(value)}`,
    }
  return { text: `${mismatch} ${wayOut(misfit)}`.trim() }
}

/** A custom resource's types are checked by validation, except in a server-side apply, which fails sooner. */
function misfitPaths({ shape, isCustom }: Situation, offered: Json | undefined, { code, refusal }: Write): Path[] {
  if (!offered || !shape) return []
  if (!isCustom || code === 500) return decode(offered, shape).misfits.map(({ path }) => path)
  const refused = refusal?.errors.filter((error) => hasCode(error, 'wrong-type')).map(({ path }) => path)
  const reported = [...(refused ?? []), ...(refusal?.paths ?? [])]
  // A list in a mapping's place is reported by the unknown fields of its items.
  const lists = decode(offered, shape).misfits.filter(({ path }) => Array.isArray(valueAt(offered, path)))
  return [...reported, ...lists.map(({ path }) => path).filter((path) => !reported.some((one) => equal(one, path)))]
}

export async function explainWrongTypes(situation: Situation): Promise<Hint[]> {
  const { offered, write, asked } = situation
  const findings = misfitPaths(situation, offered, write)
    .slice(0, MOST_MENDED)
    .flatMap((path) => {
      const value = valueAt(offered, path)
      const shape = shapeAt(situation.shape, path)
      if (value === undefined || value === null || !shape || !WANTED[wantedBy(shape)]) return []
      return [{ path, ...findingOf(situation, { path, value, wanted: wantedBy(shape) }) }]
    })
  const mendable = findings.filter(({ meant }) => meant !== undefined)
  const variant = mended(
    situation,
    mendable.map(({ path, meant = '' }) => rewrite(situation, path, meant)),
  )
  const fitsNow = (other: Write): boolean =>
    other.accepted ||
    (asked !== undefined &&
      other.submitted !== undefined &&
      !misfitPaths(situation, other.submitted, other).some((left) => mendable.some(({ path }) => equal(path, left))))
  const action = await offerMend(situation, mendable.length === 1 ? 'Mend it' : 'Mend them all', variant, fitsNow)
  return findings.slice(0, MOST_HINTS).map(({ path, text, meant }) => ({
    ...hint(situation.inText(path), [text], meant === undefined ? undefined : action),
    rule: 'text/wrong-type',
  }))
}

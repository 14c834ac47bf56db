// A value of the wrong type, which is mostly YAML reading a word otherwise than its writer meant it.
import { isNumber, isObject, type Json } from '../../../values/json.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { decode } from '../../../schema/decode.ts'
import { shapeAt, type Shape } from '../../../schema/shape.ts'
import { article, code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { mended, rewrite, spelling, type Edit } from '../mend.ts'
import type { Situation } from '../situation.ts'

const MOST_HINTS = 6

interface Advice {
  text: string
  edit?: Edit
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

const wantedOf = (shape: Shape): string => (shape.form === 'scalar' ? shape.type : shape.form)

const nounOf = (value: Json): string =>
  Array.isArray(value)
    ? 'a list'
    : isObject(value)
      ? 'a mapping'
      : isNumber(value)
        ? 'a number'
        : typeof value === 'boolean'
          ? 'a boolean'
          : 'text'

function adviceFor(situation: Situation, path: Path, value: Json, shape: Shape): Advice {
  const [wanted, name, typed] = [wantedOf(shape), named(path), spelling(situation, path)]
  const become = (text: string): Edit | undefined => rewrite(situation, path, text)
  if (wanted === 'bytes') {
    const plain = path[0] === 'data' ? '`stringData`, and the server encodes it' : '`data`'
    return {
      text: `${name} must be base64, and this isn't.${path.length === 2 ? ` Encode it, or put the plain text under ${plain}.` : ''}`,
    }
  }
  if (wanted === 'string' && typeof value !== 'object' && typed) {
    const read =
      situation.show(path, value) === shown(value)
        ? [code(typed), typed === `${value}` ? nounOf(value) : `${nounOf(value)}, ${shown(value)}`]
        : ['this value', nounOf(value)]
    return {
      text: `Without quotes YAML reads ${read[0]} as ${read[1]}, and ${name} must be text. Put it in quotes.`,
      edit: become(JSON.stringify(typed)),
    }
  }
  if (
    typeof value === 'string' &&
    (wanted === 'bool' ? /^(true|false)$/i : /^-?\d+$/).test(value) &&
    /^(bool|int\d|float)/.test(wanted)
  )
    return {
      text: `In quotes, ${code(typed ?? value)} is text, and ${name} must be ${WANTED[wanted]}. Take the quotes off.`,
      edit: become(value.toLowerCase()),
    }
  const [, amount, unit] =
    (wanted === 'quantity' && typeof value === 'string' && /^([\d.]+) *([kmgtp])i?b?$/i.exec(value)) || []
  if (unit) {
    const meant = `${amount}${unit.toUpperCase()}i`
    return {
      text: `${shown(value)} is no quantity: units have no space and no B, and their case matters. Write ${code(meant)}.`,
      edit: become(JSON.stringify(meant)),
    }
  }
  const mismatch = `${name} must be ${WANTED[wanted]}, and ${typeof value === 'object' ? `this is ${nounOf(value)}` : `${situation.show(path, value)} isn't one`}.`
  if (typeof value === 'string' && wanted.startsWith('int') && /^[\d.]+e\+\d+$/.test(value))
    return {
      text: `${mismatch} Helm prints a large number so unless it goes through \`int\`. Write ${code(Number(value))}.`,
      edit: become(`${Number(value)}`),
    }
  if (value === '') return { text: `${mismatch} To have none, leave the field out.` }
  if (Array.isArray(value) && typeof path.at(-1) === 'number')
    return { text: `${mismatch} A list inside a list isn't spread: give each item by itself.` }
  if (wanted === 'list') return { text: `${mismatch} Start each item with a dash.` }
  if (wanted === 'object' && Array.isArray(value))
    return { text: `${mismatch} Write \`key: value\` lines without dashes.` }
  if (path.at(-1) === 'matchLabels' && wanted === 'string')
    return {
      text: `In ${article(situation.kind)}, ${named(path.slice(0, -1))} holds the labels themselves. Take \`matchLabels\` out, and move them up a level.`,
    }
  if (wanted === 'string' && isObject(value))
    return {
      text: `${mismatch} YAML makes a mapping of unquoted text that holds a colon and a space, or starts with a brace: use quotes, or \`|\` for a block.`,
    }
  return { text: mismatch }
}

function misfits({ offered: asked, shape, resource, write }: Situation): Path[] {
  if (!asked || !shape) return []
  if (!resource!.custom) return decode(asked, shape).misfits.map(({ path }) => path)
  const refused =
    write.refusal?.errors.filter(({ detail }) => /must be of type (?!.*"null")/.test(detail)).map(({ path }) => path) ??
    []
  return write.code === 500
    ? decode(asked, shape).misfits.map(({ path }) => path)
    : [...refused, ...(write.refusal?.paths ?? [])]
}

export async function wrongTypeHints(situation: Situation): Promise<Hint[]> {
  const found = misfits(situation)
    .slice(0, 10 * MOST_HINTS)
    .flatMap((path) => {
      const [value, shape] = [valueAt(situation.offered, path), shapeAt(situation.shape, path)]
      return value === undefined || value === null || !shape || !WANTED[wantedOf(shape)]
        ? []
        : [{ path, ...adviceFor(situation, path, value, shape) }]
    })
  const action = await situation.offer(
    found.length === 1 ? 'Mend it' : 'Mend them all',
    mended(
      situation,
      found.map(({ edit }) => edit),
    ),
  )
  return found.slice(0, MOST_HINTS).map(({ path, text }) => hint(situation.inText(path), [text], action))
}

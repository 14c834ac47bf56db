// Words that YAML read as something else, in places where the server took that.
import { shapeAt } from '../../../schema/shape.ts'
import { isNumber, type Json } from '../../../values/json.ts'
import type { Path } from '../../../values/path.ts'
import { parts } from '../../differences.ts'
import { code, named, shown } from '../../words.ts'
import { hint } from '../advice.ts'
import type { Hint } from '../hint.ts'
import { lastStep } from '../lookup.ts'
import { mended, rewrite, spelling } from '../mend.ts'
import type { Accepted } from '../situation.ts'

const MOST_HINTS = 3
const BOOLEAN_WORD = /^(y|n|yes|no|on|off)$/i
const OCTAL_LOOKING = /^[4-7][0-7]{2}$/
/** What the usual file modes come to in decimal. */
const USUAL_MODES = [0o644, 0o640, 0o660, 0o664, 0o666, 0o700, 0o744, 0o750, 0o755, 0o770, 0o775, 0o777]

async function booleanKey(situation: Accepted, path: Path): Promise<Hint | undefined> {
  const key = lastStep(path)
  const typed = key === 'true' || key === 'false' ? spelling(situation, path, 'key') : undefined
  if (!typed || !BOOLEAN_WORD.test(typed)) return undefined
  const action = await situation.offer(
    'Quote the key',
    mended(situation, [rewrite(situation, path, `"${typed}"`, 'key')]),
  )
  const text = `YAML reads ${code(typed)} as a boolean even as a key, so it was stored as ${code(`"${key}"`)}. Put it in quotes.`
  return hint(path, [text], action)
}

/** `no` or `1.10`, where no type is declared that would refuse them. */
async function untypedValue(situation: Accepted, path: Path, value: Json): Promise<Hint | undefined> {
  const isUntyped = (typeof value === 'boolean' || isNumber(value)) && shapeAt(situation.shape, path)?.form === 'any'
  const word = isUntyped ? spelling(situation, path) : undefined
  if (!word || !(BOOLEAN_WORD.test(word) || /^\d+\.\d*0$/.test(word))) return undefined
  const action = await situation.offer('Put it in quotes', mended(situation, [rewrite(situation, path, `"${word}"`)]))
  const text = `Without quotes YAML reads ${code(word)} as ${shown(value)}, and that is what ${named(path)} holds. If you mean text, put it in quotes.`
  return hint(path, [text], action)
}

/** The last text's numbers with a leading zero, as YAML reads them. Looking up a spelling means reading the text again. */
let octals = { text: '', values: new Set<number>() }

function mayBeOctal(text: string, value: number): boolean {
  if (octals.text !== text)
    octals = { text, values: new Set(Array.from(text.matchAll(/\b0[0-7]+\b/g), ([digits]) => parseInt(digits, 8))) }
  return octals.values.has(value)
}

function octalNumber(situation: Accepted, path: Path, value: number): Hint | undefined {
  // Below 8 both readings agree.
  const typed = value >= 8 && mayBeOctal(situation.step.submitted, value) ? spelling(situation, path) : undefined
  if (!typed || !/^0\d+$/.test(typed) || Number(typed) === value) return undefined
  return hint(path, [`With its leading zero ${code(typed)} is octal in YAML, so it was stored as ${shown(value)}.`])
}

function decimalMode(situation: Accepted, path: Path, value: number): Hint | undefined {
  const typed = `${value}`
  if (!OCTAL_LOOKING.test(typed) || USUAL_MODES.includes(value) || situation.isCustom) return undefined
  if (spelling(situation, path) !== typed) return undefined
  return hint(path, [
    `Without a leading zero ${code(typed)} is decimal, which is the file mode ${code(`0${value.toString(8)}`)}.`,
    `For ${code(`0${typed}`)} write that, or ${code(parseInt(typed, 8))}.`,
  ])
}

function wrongBase(situation: Accepted, path: Path, value: Json): Hint | undefined {
  if (typeof value !== 'number' || path.includes('openAPIV3Schema')) return undefined
  const isMode = /^(mode|defaultMode)$/.test(lastStep(path))
  return isMode ? decimalMode(situation, path, value) : octalNumber(situation, path, value)
}

type Check = (path: Path, value: Json) => Promise<Hint | undefined>

/** Goes through the numbers, booleans and boolean keys that were stored. */
async function hintsBy(situation: Accepted, check: Check): Promise<Hint[]> {
  const hints: Hint[] = []
  for (const [path, value] of parts(situation.asked)) {
    const isCandidate = typeof value === 'boolean' || isNumber(value) || /^(true|false)$/.test(lastStep(path))
    const found = isCandidate ? await check(path, value) : undefined
    const isStored = found && situation.valueIn(situation.result, path, situation.asked) !== undefined
    if (isStored && hints.push(found) >= MOST_HINTS) break
  }
  return hints
}

export const explainMisreadWords = (situation: Accepted): Promise<Hint[]> =>
  hintsBy(situation, async (path, value) => (await booleanKey(situation, path)) ?? wrongBase(situation, path, value))

export const explainUntypedWords = (situation: Accepted): Promise<Hint[]> =>
  hintsBy(situation, (path, value) => untypedValue(situation, path, value))

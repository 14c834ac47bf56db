// Advice that goes by an error's field and words.
import type { FieldError } from '../../../errors/field-error.ts'
import { valueAt, type Path } from '../../../values/path.ts'
import { gist, named, shown } from '../../words.ts'
import type { Situation } from '../situation.ts'

/** In a text, `{field}` and `{value}` stand for the error's own. */
type Wording = string | ((situation: Situation, error: FieldError, match: string[]) => string | undefined)

/** Each pattern is matched against `field: detail`. */
export type Wordings = [RegExp, Wording][]

/** The value at a path of the refused object, for a sentence. */
export const at = ({ result }: Situation, ...path: Path): string => shown(valueAt(result, path))

export const beside = (situation: Situation, { path }: FieldError, ...rest: Path): string =>
  at(situation, ...path.slice(0, -1), ...rest)

export function adviceAmong(wordings: Wordings, situation: Situation, error: FieldError): string | undefined {
  const { field, detail, path } = error
  for (const [pattern, wording] of wordings) {
    const match = pattern.exec(gist(`${field}: ${detail}`))
    if (!match) continue
    const text =
      typeof wording === 'string'
        ? wording.replace(/\{(field|value)\}/g, (_, key) =>
            key === 'field'
              ? named(path)
              : situation.show(
                  path,
                  valueAt(situation.result, path) ?? (typeof error.shown?.value === 'string' ? error.shown.value : ''),
                ),
          )
        : wording(situation, error, match)
    if (text) return text
  }
  return undefined
}

import type { Json } from '../field/json.ts'
import type { Path } from '../field/path.ts'

/** Reads JSON text as the server does. */
export function readJson(text: string): { value: Json; repeatedKeys: Path[] } | { syntaxError: string } {
  try {
    return { value: JSON.parse(text) as Json, repeatedKeys: [] }
  } catch (error) {
    return { syntaxError: (error as SyntaxError).message }
  }
}

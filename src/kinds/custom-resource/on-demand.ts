// CEL and RE2 are two thirds of the code that a CRD can need, so each loads when a CRD first uses it.
import type { Json } from '../../values/json.ts'

/** One that is absent isn't needed by any CRD that was written so far. */
export const loaded: { cel?: typeof import('./cel/index.ts'); re2?: typeof import('re2js') } = {}

/** In a key, or in a text such as a JSON patch's path. */
function mentions(value: Json | undefined, keyword: string): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' && value.endsWith(`/${keyword}`)
  return Object.entries(value).some(([key, item]) => key === keyword || mentions(item, keyword))
}

export async function loadFor(submitted: Json): Promise<void> {
  await Promise.all([
    !loaded.cel &&
      mentions(submitted, 'x-kubernetes-validations') &&
      import('./cel/index.ts').then((module) => (loaded.cel = module)),
    !loaded.re2 && mentions(submitted, 'pattern') && import('re2js').then((module) => (loaded.re2 = module)),
  ])
}

import type { Variant } from '../explain/variant.ts'
import type { Variation } from './views.ts'

export const variantOf = ({ verb, ...settings }: Variation): Variant => ({
  ...settings,
  ...(verb && { step: { verb } }),
})

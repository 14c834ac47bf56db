import type { Variant } from '../explain/variant.ts'
import type { Variation } from './views.ts'

export { canSend, rivalOf } from '../explain/other-verbs.ts'

export const variantOf = ({ verb, ...settings }: Variation): Variant => ({
  ...settings,
  ...(verb && { step: { verb } }),
})

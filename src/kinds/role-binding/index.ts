import { bindingKind } from './binding.ts'

export const kind = bindingKind('namespace')

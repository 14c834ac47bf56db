import { bindingKind } from '../role-binding/binding.ts'

export const kind = bindingKind('cluster')

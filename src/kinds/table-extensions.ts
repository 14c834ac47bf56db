import { entry, type Entry } from './entry.ts'

export const EXTENSIONS_KINDS: Record<string, Entry> = {
  'apiextensions.k8s.io/CustomResourceDefinition': entry(() => import('./custom-resource-definition/index.ts'), 17, [
    'v1',
    'v1beta1',
  ]),
}

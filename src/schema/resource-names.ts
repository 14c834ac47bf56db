// The other names under which discovery lists a built-in resource. Only a command line needs them.
import { own } from '../values/json.ts'
import type { ResourceDefinition, ResourceNames } from './definition.ts'
import NAMES from './generated/resource-names.json'
import { groupOf } from './resources.ts'

const BY_GROUP_AND_PLURAL: Record<string, ResourceNames> = NAMES

/** As the newest release that serves the resource lists them. */
export function namesOf({
  apiVersion,
  kind,
  plural,
}: Pick<ResourceDefinition, 'apiVersion' | 'kind' | 'plural'>): Required<ResourceNames> & { singular: string } {
  const { shortNames = [], categories = [] } = own(BY_GROUP_AND_PLURAL, `${groupOf(apiVersion)}/${plural}`) ?? {}
  return { singular: kind.toLowerCase(), shortNames, categories }
}

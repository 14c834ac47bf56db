// The `authorizer` library, for a cluster in which everybody may do everything.
import { define, fail, Opaque, typeNamed, type Overload, type Type, type Value } from '../../../cel/index.ts'
import { dnsLabel, dnsSubdomain } from '../../../checks/names.ts'
import type { Release } from '../../../releases/release.ts'

const AUTHORIZER = 'kubernetes.authorization.Authorizer'
const PATH_CHECK = 'kubernetes.authorization.PathCheck'
const GROUP_CHECK = 'kubernetes.authorization.GroupCheck'
const RESOURCE_CHECK = 'kubernetes.authorization.ResourceCheck'
const DECISION = 'kubernetes.authorization.Decision'

/** What a check asks about makes no difference to its answer, so one value stands for all of a type. */
const valueOf = (typeName: string): Opaque => new Opaque(typeName, typeName, undefined)

export const AUTHORIZER_VARIABLES: ReadonlyMap<string, Type> = new Map([
  ['authorizer', typeNamed(AUTHORIZER)],
  ['authorizer.requestResource', typeNamed(RESOURCE_CHECK)],
])

export const AUTHORIZER_VALUES: ReadonlyMap<string, Value> = new Map([
  ['authorizer', valueOf(AUTHORIZER)],
  ['authorizer.requestResource', valueOf(RESOURCE_CHECK)],
])

function serviceAccount(authorizer: Opaque, namespace: string, name: string, release: Release): Value {
  if (dnsSubdomain(name, release).length > 0) fail('Invalid service account name')
  return dnsLabel(namespace, release).length > 0 ? fail('Invalid service account namespace') : authorizer
}

const needsText =
  (what: string, typeName: string) =>
  (_receiver: Opaque, text: string): Value =>
    text.trim() ? valueOf(typeName) : fail(`${what} must not be empty`)

const narrows = (name: string): string => `.${name}(${RESOURCE_CHECK}, string): ${RESOURCE_CHECK}`

/** Two checks fit in the cost limit of one expression, and three don't. */
const CHECK_COST = { cost: () => 350_000, isStrictCost: true }
const SELECTOR_COST = {
  cost: (_check: number, length: number) => 10 + Math.ceil(length * 0.1) + Math.ceil(length / 2) * 50,
  isStrictCost: true,
}

const FUNCTIONS: Overload[] = [
  define(`.path(${AUTHORIZER}, string): ${PATH_CHECK}`, needsText('path', PATH_CHECK)),
  define(`.group(${AUTHORIZER}, string): ${GROUP_CHECK}`, () => valueOf(GROUP_CHECK)),
  define(`.serviceAccount(${AUTHORIZER}, string, string): ${AUTHORIZER}`, serviceAccount),
  define(`.resource(${GROUP_CHECK}, string): ${RESOURCE_CHECK}`, needsText('resource', RESOURCE_CHECK)),
  ...['subresource', 'namespace', 'name'].map((name) => define(narrows(name), (check: Opaque) => check)),
  define(`.check(${PATH_CHECK}, string): ${DECISION}`, () => valueOf(DECISION), CHECK_COST),
  define(`.check(${RESOURCE_CHECK}, string): ${DECISION}`, () => valueOf(DECISION), CHECK_COST),
  define(`.allowed(${DECISION}): bool`, () => true),
  define(`.errored(${DECISION}): bool`, () => false),
  define(`.reason(${DECISION}): string`, () => ''),
  define(`.error(${DECISION}): string`, () => ''),
]

const WITH_SELECTORS: Overload[] = [
  ...FUNCTIONS,
  ...['fieldSelector', 'labelSelector'].map((name) => define(narrows(name), (check: Opaque) => check, SELECTOR_COST)),
]

/** `libraries` is the minor release whose libraries are on offer. */
export const authorizerFunctions = (libraries: number): Overload[] => (libraries >= 31 ? WITH_SELECTORS : FUNCTIONS)

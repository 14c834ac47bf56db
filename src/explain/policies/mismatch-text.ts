// Why a policy or a binding passed over a write, as a sentence.
import { selectorText } from '../../checks/selector.ts'
import type { Mismatch } from '../../server/admission/policies/record.ts'
import { code, listed } from '../words.ts'

const anyOf = (items: string[]): string =>
  listed(
    items.map((item) => code(item || '""')),
    'or',
  )

function ruleText({ part, wanted, found }: Extract<Mismatch, { reason: 'rule' }>): string {
  const own = code(found || '""')
  switch (part) {
    case 'resource':
    case 'subresource':
      return `It is for ${anyOf(wanted)}, not ${own}.`
    case 'group':
      return `It is for the API group ${anyOf(wanted)}, not ${own}.`
    case 'version':
      return `It is for the version ${anyOf(wanted)}, not ${own}.`
    case 'operation':
      return `It is for ${anyOf(wanted)}, and this write is ${found === 'UPDATE' ? 'an' : 'a'} ${own}.`
    case 'scope':
      return `It is for the scope ${anyOf(wanted)}, not ${own}.`
    case 'name':
      return `It is for objects named ${anyOf(wanted)}.`
  }
}

function labelsText(labels: Record<string, string>): string {
  const pairs = Object.entries(labels).map(([key, value]) => code(`${key}=${value}`))
  return pairs.length > 0 ? listed(pairs) : 'no labels'
}

export function mismatchText(mismatch: Mismatch): string {
  switch (mismatch.reason) {
    case 'rule':
      return ruleText(mismatch)
    case 'excluded':
      return `Its ${code(`excludeResourceRules[${mismatch.ruleIndex}]`)} leaves this write out.`
    case 'namespace-selector':
      return `Its namespaceSelector wants ${code(selectorText(mismatch.selector))}, and the namespace has ${labelsText(mismatch.labels)}.`
    case 'object-selector':
      return `Its objectSelector wants ${code(selectorText(mismatch.selector))}, and the object has ${labelsText(mismatch.labels)}.`
    case 'exempt':
      return 'The server keeps this kind out of the reach of every policy.'
    case 'gate':
      return `The feature gate ${code(mismatch.gate)} is off.`
    case 'no-params':
      return 'Its paramRef finds nothing, and `parameterNotFoundAction` is `Allow`.'
    case 'condition':
      return `The condition ${code(mismatch.name)} is false.`
  }
}

// A text under the wrong verb: a patch or a command sent as a manifest, a patch of another type, a manifest as a command.
import { isObject, type Json } from '../../values/json.ts'
import { valueAt } from '../../values/path.ts'
import { isPatchVerb, type Verb } from '../../scenario/scenario.ts'
import { readDocuments } from '../../yaml/documents.ts'
import { printYaml } from '../../yaml/print.ts'
import type { Line, Mishap, Repair } from './mishap.ts'

const DIRECTIVE = /^\$(patch$|retainKeys$|setElementOrder\/|deleteFromPrimitiveList\/)/
const SECTIONS = new Set(['metadata', 'spec', 'status', 'data', 'stringData', 'binaryData'])
const AS_JSON_PATCH: Repair = { label: 'Send it as a JSON patch', verb: 'json-patch' }
const AS_STRATEGIC: Repair = { label: 'Send it as a strategic merge patch', verb: 'strategic-patch' }

const isOperation = (value: Json): boolean => isObject(value) && typeof value.op === 'string' && 'path' in value

function hasDirective(value: Json | undefined): boolean {
  if (typeof value !== 'object' || value === null) return false
  return Object.entries(value).some(([key, child]) => DIRECTIVE.test(key) || hasDirective(child))
}

function mismatch(value: Json, verb: Verb): Pick<Mishap, 'message' | 'repair'> | undefined {
  if (Array.isArray(value) && value.length > 0 && value.every(isOperation) && verb !== 'json-patch')
    return {
      message: 'This list of operations is a JSON patch, which needs `patch --type=json`.',
      repair: AS_JSON_PATCH,
    }
  if (!isObject(value)) return undefined
  if (isOperation(value) && !('kind' in value))
    return {
      message: 'This is one operation of a JSON patch. `patch --type=json` takes a list of them.',
      repair: { ...AS_JSON_PATCH, label: 'Send it in a list, as a JSON patch', submitted: printYaml([value]) },
    }
  if (verb === 'json-patch')
    return { message: 'This is part of an object, and a JSON patch is a list of operations.', repair: AS_STRATEGIC }
  if (verb === 'merge-patch' && hasDirective(value))
    return {
      message: 'Only a strategic merge patch knows keys such as `$patch` and `$retainKeys`.',
      repair: AS_STRATEGIC,
    }
  const keys = Object.keys(value)
  const isFragment = keys.length > 0 && keys.every((key) => SECTIONS.has(key)) && !valueAt(value, ['metadata', 'name'])
  if (isPatchVerb(verb) || !isFragment) return undefined
  return {
    message: 'With no `apiVersion`, `kind` or name, this is a patch and not a whole object.',
    repair: AS_STRATEGIC,
  }
}

export function wrongVerb(text: string, verb: Verb): Mishap | undefined {
  if (verb === 'store' || (!isPatchVerb(verb) && /^kind: /m.test(text))) return undefined
  const [only, second] = readDocuments(text)
  if (!only || second || 'problem' in only) return undefined
  const found = mismatch(only.value, verb)
  return found && { ...found, line: only.line, column: 1 }
}

/** A text that is one kubectl command, perhaps with comments and continued lines. */
export function commandAsManifest(lines: Line[]): Mishap | undefined {
  const isWritten = ({ text }: Line): boolean => !/^\s*(?:#|$)/.test(text)
  const written = lines.filter(isWritten)
  const isOneLine = written.slice(0, -1).every(({ text }) => /\\\r?$/.test(text))
  if (!isOneLine || !/^\s*(?:\$ +)?kubectl (?!:)/.test(written[0]?.text ?? '')) return undefined
  return {
    message: 'This is a command line, and the verb takes YAML.',
    line: lines.findIndex(isWritten) + 1,
    column: 1,
    repair: { label: 'Run it as a kubectl command', verb: 'kubectl' },
  }
}

export function manifestAsCommand(text: string): Mishap | undefined {
  const [first] = readDocuments(text)
  if (!first || 'problem' in first || valueAt(first.value, ['kind']) === undefined) return undefined
  return {
    message: 'This is a manifest, and the verb takes a command line.',
    line: first.line,
    column: 1,
    repair: { label: 'Send it with kubectl apply', verb: 'apply' },
  }
}

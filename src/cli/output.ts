// The formats of `-o`.
import {
  equal,
  indentedJson,
  LAST_APPLIED,
  Printer,
  printYaml,
  textAt,
  textsAt,
  typeLabel,
  withMetadata,
  withoutManagedFields,
  type Json,
  type JsonObject,
  type Write,
} from '../workbench/cli-entry.ts'
import { choice, type Flags } from './flags.ts'
import { withoutSecrets } from './secrets.ts'
import { unifiedDiff } from './unified-diff.ts'

export const DATA_FORMATS = ['yaml', 'json'] as const
const WRITE_FORMATS = [...DATA_FORMATS, 'kyaml', 'diff', 'name', 'jsonpath', 'jsonpath-as-json'] as const

export const dataText = (value: object, format: (typeof DATA_FORMATS)[number]): string =>
  format === 'yaml' ? printYaml(value as Json) : indentedJson(value as Json)

export interface Output {
  format: string
  /** Of accepted writes. */
  text(writes: Write[]): string
}

const nameOf = ({ address, current }: Write): string[] =>
  address ? [`${typeLabel(address.resource)}/${textAt(current, 'metadata', 'name') || address.name}`] : []

type Side = JsonObject | null

function diffOf(write: Write, before: Side, after: Side, flags: Flags): string {
  const text = (object: Side, other: Side, side: 'before' | 'after'): string => {
    const shown = flags['show-secrets'] ? object : withoutSecrets(object, other, side)
    return shown ? printYaml(flags['show-managed-fields'] ? shown : withoutManagedFields(shown)) : ''
  }
  return unifiedDiff(nameOf(write).join(), text(before, after, 'before'), text(after, before, 'after'))
}

/** Several objects make a List. */
function objectsText(writes: Write[], printer: Printer): string {
  const items = writes.map(({ current }) => current).filter((object) => object !== null)
  const [only, another] = items
  return only ? printer.text(another ? { apiVersion: 'v1', kind: 'List', metadata: {}, items } : only) : ''
}

export function outputOf(flags: Flags): Output | undefined {
  const format = choice('output', flags.output?.split('=')[0], WRITE_FORMATS)
  if (format === undefined) return undefined
  if (format === 'name') return { format, text: (writes) => writes.flatMap(nameOf).join('\n') }
  if (format === 'diff')
    return {
      format,
      text: (writes) => writes.map((write) => diffOf(write, write.existing, write.current, flags)).join(''),
    }
  const printer = new Printer(flags, new Map([['KUBECTL_KYAML', 'true']]), new Set())
  printer.check()
  return { format, text: (writes) => objectsText(writes, printer) }
}

/** `kubectl diff` neither writes the last-applied annotation, nor gets a new resourceVersion. */
function withoutBookkeeping(object: Side): Side {
  const { [LAST_APPLIED]: _lastApplied, ...annotations } = textsAt(object, 'metadata', 'annotations')
  const kept = Object.keys(annotations).length > 0 ? annotations : undefined
  return object && withMetadata(object, { annotations: kept, resourceVersion: undefined })
}

/** For the command `diff`, which shows nothing where only bookkeeping changes. */
export function kubectlDiff(flags: Flags): Output {
  const essence = (object: Side): Side =>
    object && withMetadata(object, { generation: undefined, managedFields: undefined })
  function text(write: Write): string {
    const before = withoutBookkeeping(write.existing)
    const after = withoutBookkeeping(write.current)
    return !flags['show-managed-fields'] && equal(essence(before), essence(after))
      ? ''
      : diffOf(write, before, after, flags)
  }
  return { format: 'diff', text: (writes) => writes.map(text).join('') }
}

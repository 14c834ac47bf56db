// The formats of `-o` that print whole objects.
import type { Shape } from '../../../../schema/shape.ts'
import { jsonText, plainText, quote } from '../../../../values/go-text.ts'
import { isObject, sortedKeys, type Json, type JsonObject } from '../../../../values/json.ts'
import { Evaluator } from '../../../../values/jsonpath/evaluate.ts'
import { JsonPathError, parseTemplate, type Template } from '../../../../values/jsonpath/parse.ts'
import { printYaml } from '../../../../yaml/print.ts'
import { typeLabel } from '../../terminal.ts'
import { CommandError, NotModelled } from '../failure.ts'
import type { FlagValues } from '../line/flags.ts'
import { textAt, withoutManagedFields } from '../objects.ts'
import { NO_FILES, type OUTPUT_FLAGS } from '../shared-flags.ts'
import { indentedJson } from './json.ts'
import { printKyaml } from './kyaml.ts'

const TEMPLATE_FORMATS = ['go-template', 'go-template-file', 'template', 'templatefile']
const FORMATS = [...TEMPLATE_FORMATS, 'json', 'jsonpath', 'jsonpath-as-json', 'jsonpath-file', 'name', 'yaml']

export const objectLabel = (object: JsonObject): string =>
  `${typeLabel({ apiVersion: textAt(object, 'apiVersion'), kind: textAt(object, 'kind') })}/${textAt(object, 'metadata', 'name')}`

/** `%#v` of decoded JSON. */
function goSyntax(value: Json | undefined): string {
  if (Array.isArray(value)) return `[]interface {}{${value.map(goSyntax).join(', ')}}`
  if (isObject(value))
    return `map[string]interface {}{${sortedKeys(value)
      .map((key) => `${quote(key)}:${goSyntax(value[key])}`)
      .join(', ')}}`
  return typeof value === 'string' ? quote(value) : value === null ? 'interface {}(nil)' : plainText(value)
}

/** Turns a fault in a JSONPath into the command's error. */
export function withJsonPath<T>(compute: () => T, describe = (message: string): string => message): T {
  try {
    return compute()
  } catch (error) {
    throw error instanceof JsonPathError ? new CommandError(describe(error.message)) : error
  }
}

export class Printer {
  /** Empty where `-o` isn't given. */
  readonly format: string
  /** What follows the format's `=`. */
  readonly argument: string
  readonly #evaluator: Evaluator
  /** kubectl 1.34 knows the format only where this variable is set. */
  readonly #knowsKyaml: boolean
  #template: Template = []
  #printed = 0

  constructor(
    readonly flags: FlagValues<typeof OUTPUT_FLAGS>,
    environment: ReadonlyMap<string, string>,
    readonly caveats: Set<string>,
  ) {
    const [format = '', ...argument] = (flags.output || (flags.template ? 'go-template' : '')).split('=')
    this.format = /^(json|yaml|name|kyaml)$/i.test(format) ? format.toLowerCase() : format
    this.argument = flags.template || argument.join('=')
    this.#evaluator = new Evaluator(flags['allow-missing-template-keys'])
    this.#knowsKyaml = environment.get('KUBECTL_KYAML')?.toLowerCase() === 'true'
  }

  /** Throws unless the format is one of ours, or among `others` that the command prints itself. */
  check(others: string[] = []): void {
    const { format, argument, caveats } = this
    const allowed = [...FORMATS, ...others, ...(this.#knowsKyaml ? ['kyaml'] : [])].sort()
    if (format === 'kyaml' && !this.#knowsKyaml)
      caveats.add(
        'The client here is kubectl 1.34, which prints KYAML only with KUBECTL_KYAML=true before the command.',
      )
    if (format !== '' && !allowed.includes(format))
      throw new CommandError(
        `unable to match a printer suitable for the output format ${quote(this.flags.output ?? '')}, allowed formats are: ${allowed.join(',')}`,
      )
    if (format.endsWith('file')) throw new NotModelled(`-o ${format}`, NO_FILES)
    if (TEMPLATE_FORMATS.includes(format)) throw new NotModelled('A Go template', 'Use -o jsonpath.')
    if (!format.startsWith('jsonpath')) return
    if (argument === '') throw new CommandError('template format specified but no template given')
    this.#template = withJsonPath(
      () => parseTemplate(argument),
      (message) => `error parsing jsonpath ${argument}, ${message}`,
    )
  }

  /** `done` is the last word of the default format. `shape` is for an object that kubectl holds as a Go struct. */
  text(object: JsonObject, done = '', shape?: Shape): string {
    const isFirst = this.#printed++ === 0
    switch (this.format) {
      case '':
        return `${objectLabel(object)} ${done}\n`
      case 'name':
        return `${objectLabel(object)}\n`
      case 'json':
        return `${indentedJson(this.#shown(object), shape)}\n`
      case 'yaml':
        return `${isFirst ? '' : '---\n'}${printYaml(this.#shown(object))}`
      case 'kyaml':
        return printKyaml(this.#shown(object), shape)
      default:
        return this.#byTemplate(object)
    }
  }

  #shown(object: JsonObject): JsonObject {
    if (this.flags['show-managed-fields']) return object
    if (object.kind !== 'List' || !Array.isArray(object.items)) return withoutManagedFields(object)
    return { ...object, items: object.items.filter(isObject).map(withoutManagedFields) }
  }

  #byTemplate(object: JsonObject): string {
    const asJson = (): string =>
      this.#evaluator
        .results(this.#template, object)
        .map((values) => `${values.length > 0 ? indentedJson(values) : jsonText([])}\n`)
        .join('')
    return withJsonPath(
      () => (this.format === 'jsonpath' ? this.#evaluator.text(this.#template, object) : asJson()),
      (message) =>
        `error executing jsonpath ${quote(this.argument)}: Error executing template: ${message}. Printing more information for debugging the template:\n` +
        `\ttemplate was:\n\t\t${this.argument}\n\tobject given to jsonpath engine was:\n\t\t${goSyntax(object)}`,
    )
  }
}

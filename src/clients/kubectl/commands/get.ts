// `kubectl get`
import type { Response } from '../../../server/request.ts'
import type { JsonObject } from '../../../values/json.ts'
import { defineCommand } from './command.ts'
import { CommandError, ServerError } from './failure.ts'
import { ask, objectsIn, queriesOf, type Query } from './find-objects.ts'
import type { FlagValues } from './line/flags.ts'
import { columnsText, noSuchField, readColumns, sortedBy } from './output/columns.ts'
import { sectionText, type Section } from './output/table.ts'
import type { Session } from './session.ts'
import {
  BOOLEAN,
  COMMA_LIST,
  FILE_FLAGS,
  INTEGER,
  oneOf,
  OUTPUT_FLAGS,
  RAW,
  SELECTOR,
  STRING,
  unmodelled,
} from './shared-flags.ts'

const WATCHING = unmodelled(BOOLEAN, 'Nothing changes here between two steps.')

const FLAGS = {
  ...FILE_FLAGS,
  ...OUTPUT_FLAGS,
  ...SELECTOR,
  ...RAW,
  output: { ...oneOf('yaml', 'json', 'name', 'wide', 'jsonpath=', 'custom-columns='), short: 'o' },
  'all-namespaces': { ...BOOLEAN, short: 'A' },
  'chunk-size': INTEGER,
  'field-selector': STRING,
  'ignore-not-found': BOOLEAN,
  'label-columns': { ...COMMA_LIST, short: 'L' },
  'no-headers': BOOLEAN,
  'server-print': BOOLEAN,
  'show-kind': BOOLEAN,
  'show-labels': BOOLEAN,
  'sort-by': STRING,
  subresource: oneOf('status', 'scale'),
  watch: { ...WATCHING, short: 'w' },
  'watch-only': WATCHING,
  'output-watch-events': WATCHING,
} as const
type Flags = FlagValues<typeof FLAGS>

interface Answer {
  query: Query
  response: Response
}

async function answersTo(session: Session, queries: Query[], flags: Flags, asTable: boolean): Promise<Answer[]> {
  const answers: Answer[] = []
  for (const query of queries)
    await session.attempt(async () => {
      try {
        answers.push({ query, response: await ask(session, query, flags, asTable) })
      } catch (error) {
        const isNotFound = error instanceof ServerError && error.refusal.status.code === 404
        if (!isNotFound || !flags['ignore-not-found']) throw error
      }
    })
  return answers
}

/** Neighbours of one kind share a section. Without the server's columns, kubectl prints the name and the age. */
function sectionsOf(answers: Answer[], flags: Flags): Section[] {
  const sections: Section[] = []
  for (const { query, response } of answers) {
    const { columns = [], rows: cells = [] } = response.table ?? {}
    const isKept = (_: unknown, at: number): boolean =>
      flags['server-print'] !== false || ['Name', 'Age'].includes(columns[at]?.name ?? '')
    const rows = objectsIn(response).map((object, at) => ({ object, cells: (cells[at] ?? []).filter(isKept) }))
    const last = sections.at(-1)
    if (last?.resource === query.resource) last.rows = last.rows.concat(rows)
    else sections.push({ resource: query.resource, columns: columns.filter(isKept), rows })
  }
  const path = flags['sort-by']
  return path ? sections.map((section) => ({ ...section, rows: sortedBy(section.rows, path, true) ?? [] })) : sections
}

function printTables(session: Session, queries: Query[], answers: Answer[], flags: Flags): void {
  const options = {
    isWide: session.printer.format === 'wide',
    hasHeaders: !flags['no-headers'],
    showsKind: Boolean(flags['show-kind']) || new Set(answers.map(({ query }) => query.resource)).size > 1,
    showsNamespace: Boolean(flags['all-namespaces']),
    showsLabels: Boolean(flags['show-labels']),
    labelColumns: flags['label-columns'] ?? [],
  }
  const sections = sectionsOf(answers, flags).filter(({ rows }) => rows.length > 0)
  session.transcript.print(
    sections.map((section) => sectionText(section, options)).join(options.hasHeaders ? '\n' : ''),
  )
  if (sections.length > 0 || flags['ignore-not-found'] || session.transcript.hasFailed) return
  const isInNamespace = queries.every(({ namespace }) => namespace !== undefined)
  session.transcript.remarks.push(`No resources found${isInNamespace ? ` in ${session.namespace} namespace.` : ''}`)
}

function sortedObjects(answers: Answer[], path: string | undefined): JsonObject[] {
  const items = answers.flatMap(({ response }) => objectsIn(response)).map((object) => ({ object }))
  if (!path || items.length < 2) return items.map(({ object }) => object)
  const sorted = sortedBy(items, path)
  if (!sorted) throw noSuchField(path)
  return sorted.map(({ object }) => object)
}

function printObjects(session: Session, queries: Query[], objects: JsonObject[], flags: Flags): void {
  const { printer, transcript } = session
  if (objects.length === 0 && flags['ignore-not-found']) return
  const isSingle = queries.length === 1 && queries[0]?.name !== undefined
  const list = { apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items: objects }
  for (const object of isSingle || printer.format === 'name' ? objects : [list]) transcript.print(printer.text(object))
}

export const get = defineCommand({
  name: 'get',
  summary: 'Show objects',
  flags: FLAGS,
  takes: 'objects',
  async run(session, flags, args) {
    const { format, argument } = session.printer
    session.printer.check(['custom-columns', 'custom-columns-file', 'wide'])
    if (args.length === 0) {
      session.transcript.remarks.push(
        'You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.\n',
      )
      throw session.usageError(
        'Required resource not specified.\nUse "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).',
      )
    }
    const asTable = format === '' || format === 'wide'
    if (flags['show-labels'] && !asTable)
      throw new CommandError(`--show-labels option cannot be used with ${flags.output} printer`)
    const columns = format === 'custom-columns' ? readColumns(argument) : undefined
    const queries = await queriesOf(session, args, { ...flags, all: true })
    const [only, another] = queries
    if (only?.name && !another) session.transcript.turnTo({ ...only, name: only.name }, null)
    const answers = await answersTo(session, queries, flags, asTable)
    if (asTable) return printTables(session, queries, answers, flags)
    const objects = sortedObjects(answers, flags['sort-by'])
    if (!columns) printObjects(session, queries, objects, flags)
    else if (answers.length > 0) session.transcript.print(columnsText(columns, objects, !flags['no-headers']))
  },
})

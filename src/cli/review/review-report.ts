// Lays a review out in sections, worst first.
import { VERB_TABLE } from '../../workbench/cli-entry.ts'
import {
  changeLines,
  countPhrases,
  groupBy,
  objectName,
  type FieldChange,
  type Review,
  type ReviewedObject,
} from '../../workbench/review-entry.ts'
import {
  caveatSections,
  counted,
  entryOf,
  hintRemarks,
  noteSections,
  refusalEntry,
  type Entry,
  type Report,
  type Section,
} from './report.ts'

/** A change that so many objects share, as a chart's version label is, is shown once. */
const LEAST_SHARED = 3

const tagOf = ({ rolls, waits }: ReviewedObject): string =>
  [rolls && 'pods roll', waits && 'waits on a refusal'].filter(Boolean).join(', ')

interface ChangedEntry {
  object: ReviewedObject
  /** A text of one or more lines for each field. */
  changes: string[]
}

const SCHEMA_ROOT = /^spec\.versions\[(.*?)\]\.schema\.openAPIV3Schema/
const MOST_SCHEMA_CHANGES = 30

const isOfSchema = ({ field }: FieldChange): boolean => SCHEMA_ROOT.test(field)

/** Not a property that is named so. */
const isDescription = ({ path }: FieldChange): boolean => path.at(-1) === 'description' && path.at(-2) !== 'properties'

/** A schema runs to thousands of lines. It is shown as the fields that it gives its objects, without their insides. */
function schemaChangeText(change: FieldChange): string {
  const { path, before, after } = change
  const field = change.field.replace(SCHEMA_ROOT, 'schema $1: ').replaceAll('.properties.', '.').replace(': .', ': ')
  if (path.at(-2) === 'properties' && (before === undefined || after === undefined))
    return `${before === undefined ? '+' : '-'} ${field}`
  return changeLines({ ...change, field }).join('\n')
}

function changeTexts({ kind, changes }: ReviewedObject): string[] {
  const ofSchema = kind === 'CustomResourceDefinition' ? changes.filter(isOfSchema) : []
  const others = ofSchema.length > 0 ? changes.filter((change) => !isOfSchema(change)) : changes
  // What a schema loses matters more than what it gains.
  const shown = ofSchema
    .filter((change) => !isDescription(change))
    .sort((one, other) => Number(one.before === undefined) - Number(other.before === undefined))
    .slice(0, MOST_SCHEMA_CHANGES)
  const more = ofSchema.length - shown.length
  return [
    ...others.map((change) => changeLines(change).join('\n')),
    ...shown.map(schemaChangeText),
    ...(more > 0
      ? [`  … ${counted(more, 'more change')} to the schema and its descriptions, which -o json lists`]
      : []),
  ]
}

const isOfMetadata = (change: string): boolean => /^. metadata\./.test(change)

/** The changes to metadata that several objects share. */
function sharedChanges(changed: ChangedEntry[]): Map<string, ReviewedObject[]> {
  const uses = changed.flatMap(({ object, changes }) =>
    changes.filter(isOfMetadata).map((change) => ({ object, change })),
  )
  const groups = [...groupBy(uses, ({ change }) => change)].filter(([, group]) => group.length >= LEAST_SHARED)
  return new Map(groups.map(([change, group]) => [change, group.map(({ object }) => object)]))
}

function changeSections(objects: ReviewedObject[]): Section[] {
  const changed = objects.map((object) => ({
    object,
    changes: changeTexts(object),
  }))
  const shared = sharedChanges(changed)
  const own = changed.map(({ object, changes }) => ({
    object,
    changes: changes.filter((change) => !shared.has(change)),
  }))
  const entryFor = ({ object, changes }: ChangedEntry): Entry =>
    entryOf(object, {
      tag: tagOf(object),
      diff: changes.flatMap((change) => change.split('\n')),
      remarks: hintRemarks(object),
    })
  const hasOwn = ({ object, changes }: ChangedEntry): boolean => changes.length > 0 || object.hints.length > 0
  const byUsers = groupBy([...shared], ([, users]) => users.map(objectName).join(', '))
  const sharedEntries = [...byUsers].map(([names, group]): Entry => ({
    title: `In ${counted(group[0]?.[1].length ?? 0, 'object')}`,
    diff: group.flatMap(([change]) => change.split('\n')),
    remarks: [{ text: names }],
  }))
  return [
    { title: 'Changed', entries: own.filter(hasOwn).map(entryFor) },
    { title: 'Changed alike', entries: sharedEntries },
  ]
}

function hookEntry(object: ReviewedObject): Entry {
  const { events = [], deletePolicies = [] } = object.hook ?? {}
  const [caveat = ''] = object.caveats
  const text = caveat.startsWith('Helm skips')
    ? caveat
    : `${events.join(', ')}; delete policy: ${deletePolicies.join(', ')}`
  return entryOf(object, { remarks: [{ text }] })
}

export function reviewReport({ kubernetes, verb, counts, objects, notes }: Review): Report {
  const withEffect = (wanted: ReviewedObject['effect']): ReviewedObject[] =>
    objects.filter(({ effect }) => effect === wanted)
  const untouchedFor = (reason: ReviewedObject['untouched']): ReviewedObject[] =>
    objects.filter(({ untouched }) => untouched === reason)
  const { leftOut, skipped } = noteSections(notes)
  const warned = objects.filter(({ warnings }) => warnings.length > 0)
  const sections: Section[] = [
    { title: 'Refused', annotation: 'error', isUrgent: true, entries: withEffect('refused').map(refusalEntry) },
    leftOut,
    {
      title: counts.waiting > 0 ? 'Removed, once nothing is refused' : 'Removed',
      annotation: 'warning',
      isUrgent: true,
      entries: withEffect('removed').map((object) => entryOf(object)),
    },
    {
      title: 'Warnings',
      annotation: 'warning',
      entries: warned.map((object) => entryOf(object, { remarks: object.warnings.map((text) => ({ text })) })),
    },
    {
      title: 'Created',
      entries: withEffect('created').map((object) =>
        entryOf(object, { tag: tagOf(object), remarks: hintRemarks(object) }),
      ),
    },
    ...changeSections(withEffect('changed')),
    {
      title: 'Not sent, as Helm stops before them',
      entries: untouchedFor('not-sent').map((object) => entryOf(object)),
    },
    { title: 'Kept by helm.sh/resource-policy', entries: untouchedFor('kept').map((object) => entryOf(object)) },
    { title: 'Hooks, not run', entries: untouchedFor('hook').map(hookEntry) },
    ...caveatSections(objects.filter(({ hook }) => !hook)),
    skipped,
  ]
  const phrases = [...countPhrases(counts), ...(counts.unchecked > 0 ? [`${counts.unchecked} not checked`] : [])]
  return {
    headline: phrases.join(' · ') || 'No objects',
    setting: `By ${VERB_TABLE[verb].label} on Kubernetes ${kubernetes}.`,
    sections: sections.filter(({ entries }) => entries.length > 0),
  }
}

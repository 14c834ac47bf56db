// Lays the check of an upgrade out in sections, worst first.
import { VERB_TABLE } from '../../workbench/cli-entry.ts'
import { changeLines, type DatedDivergence, type Upgrade, type UpgradedObject } from '../../workbench/review-entry.ts'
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

interface Sort extends Omit<Section, 'entries'> {
  sort: DatedDivergence['sort']
  /** For the headline. */
  words: string
}

const SORTS: Sort[] = [
  { sort: 'refused', words: 'refused', title: 'Refused', annotation: 'error', isUrgent: true },
  { sort: 'dropped', words: 'losing fields', title: 'Fields dropped', annotation: 'warning', isUrgent: true },
  { sort: 'warned', words: 'newly warned of', title: 'Newly warned of', annotation: 'warning' },
  { sort: 'defaulted', words: 'defaulted otherwise', title: 'Defaulted otherwise', annotation: 'notice' },
  { sort: 'stored', words: 'keeping more fields', title: 'Fields no longer dropped', annotation: 'notice' },
  { sort: 'accepted', words: 'no longer refused', title: 'No longer refused', annotation: 'notice' },
]

const dateText = ({ since, lastWithout }: DatedDivergence): string =>
  lastWithout ? `from ${since} at the latest, and not on ${lastWithout}` : `from ${since}`

/** One entry for each release that brings something. */
function entriesOf(object: UpgradedObject, wanted: Sort['sort']): Entry[] {
  const differences = object.differences.filter(({ sort }) => sort === wanted)
  return [...new Set(differences.map(dateText))].map((tag) => {
    const own = differences.filter((difference) => dateText(difference) === tag)
    return entryOf(object, {
      tag,
      diff: own.flatMap(({ field, path = [], before, after }) =>
        field ? changeLines({ field, path, before, after }) : [],
      ),
      remarks: [
        ...own.flatMap(({ message }) => (message ? [{ text: message }] : [])),
        ...(wanted === 'refused' ? hintRemarks(object) : []),
      ],
    })
  })
}

export function upgradeReport({ from, to, verb, total, objects, unchecked, notes }: Upgrade): Report {
  const { leftOut, skipped } = noteSections(notes)
  const phrases = SORTS.flatMap(({ sort, words }) => {
    const count = objects.filter(({ differences }) => differences.some((one) => one.sort === sort)).length
    return count > 0 ? [`${count} ${words}`] : []
  })
  const sections: Section[] = [
    ...SORTS.map(({ sort, words: _words, ...section }) => ({
      ...section,
      entries: objects.flatMap((object) => entriesOf(object, sort)),
    })),
    leftOut,
    {
      title: 'Not compared, as both releases refuse them',
      annotation: 'warning',
      entries: unchecked.filter(({ effect }) => effect === 'refused').map(refusalEntry),
    },
    ...caveatSections([...objects, ...unchecked]),
    skipped,
  ]
  const unsure = unchecked.length > 0 ? [`${unchecked.length} not checked in full`] : []
  return {
    headline: [...(phrases.length > 0 ? phrases : ['Nothing fares differently']), ...unsure].join(' · '),
    setting: `Of ${counted(total, 'object')}, by ${VERB_TABLE[verb].label}, from Kubernetes ${from} to ${to}.`,
    sections: sections.filter(({ entries }) => entries.length > 0),
  }
}

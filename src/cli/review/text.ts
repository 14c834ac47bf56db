import { placeOf, remarkText, type Entry, type Report, type Section } from './report.ts'

const indented = (text: string): string => text.replace(/^(?=.)/gm, '    ')

function entryLines(entry: Entry): string[] {
  const { title, tag, remarks = [], diff = [] } = entry
  const heading = [title, tag && `(${tag})`].filter(Boolean).join(' ')
  return [
    `  ${[heading, placeOf(entry)].filter(Boolean).join('  ')}`,
    ...[...diff, ...remarks.map(remarkText)].map(indented),
  ]
}

const sectionText = ({ title, lead, entries }: Section): string =>
  [lead ? `${title}: ${lead}` : title, ...entries.flatMap(entryLines)].join('\n')

export const asText = ({ headline, setting, sections }: Report): string =>
  [`${headline}\n${setting}`, ...sections.map(sectionText)].join('\n\n')

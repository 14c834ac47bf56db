// A report as workflow commands, which GitHub Actions shows at the lines of a pull request.
import { remarkText, type Entry, type Report, type Section } from './report.ts'

const escaped = (text: string, special: RegExp): string =>
  text.replace(special, (character) => encodeURIComponent(character))

const message = (text: string): string => escaped(text, /[%\r\n]/g)
const property = (text: string): string => escaped(text, /[%\r\n:,]/g)

/** Standard input and the cluster's text are no files of the repository. */
const isInRepository = (file: string | undefined): file is string => !!file && file !== 'STDIN' && file !== 'cluster'

function command(section: Section, { title, tag, file, line, remarks = [], diff = [] }: Entry): string {
  const heading = [section.title, title].filter(Boolean).join(': ')
  const properties = [
    ...(isInRepository(file) ? [`file=${property(file)}`, ...(line ? [`line=${line}`] : [])] : []),
    `title=${property(tag ? `${heading} (${tag})` : heading)}`,
  ]
  const lines = [section.lead, ...diff, ...remarks.map(remarkText)].filter(Boolean)
  return `::${section.annotation} ${properties.join(',')}::${message(lines.join('\n') || heading)}`
}

export function asGithub({ headline, setting, sections }: Report): string {
  const annotated = sections.filter(({ annotation }) => annotation)
  return [
    `::notice title=kube-whatif::${message(`${headline}\n${setting}`)}`,
    ...annotated.flatMap((section) => section.entries.map((entry) => command(section, entry))),
  ].join('\n')
}

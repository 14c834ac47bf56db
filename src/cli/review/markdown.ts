// A report as a pull request's comment. Whatever comes from a manifest stands in code, so that it stays text.
import { placeOf, remarkText, type Entry, type Report, type Section } from './report.ts'

/** GitHub takes 65,536 characters in a comment. */
const MOST_CHARACTERS = 65_000
/** Kept for each later section's heading and its "more" line, and for the closing note. */
const RESERVE = 200
const LONGEST_BLOCK = 4000
/** A longer section is folded. */
const MOST_OPEN_LINES = 25

const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text

/** Longer than any run of backticks in the text. */
const ticksFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least))

function code(whole: string): string {
  const text = shortened(whole.replace(/\s+/g, ' '), 400)
  const ticks = ticksFor(text, 1)
  return text.includes('`') ? `${ticks} ${text} ${ticks}` : ticks + text + ticks
}

/** Indented, to stand inside a list item. */
function block(language: string, lines: string[]): string[] {
  if (lines.length === 0) return []
  const text = shortened(lines.join('\n'), LONGEST_BLOCK)
  const fence = ticksFor(text, 3)
  return [fence + language, ...text.split(/\r\n|[\n\r]/), fence].map((line) => `  ${line}`)
}

function entryText(entry: Entry): string {
  const { title, tag, remarks = [], diff = [] } = entry
  const place = placeOf(entry)
  const heading = [title && `**${code(title)}**`, tag && `(${tag})`, place && code(place)].filter(Boolean).join(' ')
  // GitHub colours a changed line that starts with `!`.
  const coloured = diff.map((line) => line.replace(/^~/, '!'))
  return [`- ${heading}`, ...block('diff', coloured), ...block('text', remarks.map(remarkText))].join('\n')
}

function sectionText({ title, lead, entries, isUrgent }: Section, room: number): string {
  const parts = lead ? [`${code(lead)}\n`] : []
  let left = room - RESERVE - (parts[0]?.length ?? 0)
  let shown = 0
  for (const text of entries.map(entryText)) {
    left -= text.length + 1
    if (left < 0) break
    parts.push(text)
    shown++
  }
  if (shown < entries.length) parts.push(`- …and ${entries.length - shown} more, which don't fit into a comment.`)
  const body = parts.join('\n')
  const heading = `${title} (${entries.length})`
  const isOpen = isUrgent || body.split('\n').length <= MOST_OPEN_LINES
  return isOpen ? `#### ${heading}\n\n${body}` : `<details><summary>${heading}</summary>\n\n${body}\n\n</details>`
}

export function asMarkdown({ headline, setting, sections }: Report): string {
  let text = `### ${headline}\n\n${setting}`
  for (const [index, section] of sections.entries()) {
    const later = sections.length - index - 1
    const room = MOST_CHARACTERS - text.length - RESERVE * Math.min(later + 1, 20)
    const next = `${text}\n\n${sectionText(section, room)}`
    if (next.length > MOST_CHARACTERS - RESERVE)
      return `${text}\n\n${later + 1} more sections don't fit into a comment.`
    text = next
  }
  return text
}

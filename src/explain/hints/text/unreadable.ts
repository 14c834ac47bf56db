// Text that isn't YAML because a value needs quotes.
import { readDocuments } from '../../../yaml/documents.ts'
import { code } from '../../words.ts'
import { isRefusedAs, refusalAs } from '../advice.ts'
import { offerMend } from '../remedies.ts'
import type { Rule } from '../rule.ts'

/** A value after a key or a dash that starts with one of YAML's signs, holds a colon and a space, or has a bad escape. */
const SUSPECT = /^(\s*(?:- +)*(?:[\w./-]+: +|- +))([*@%`!&[{>|,?].*|".*\\.*"|[^'"\s].*:(?: .*)?)$/
/** The same inside braces or brackets. */
const SUSPECT_IN_FLOW = /^([^#]*?[[{](?:[^#]*?[:,] +)?)([*@%`][^,}\]]*)/
/** The time that these patterns take grows much faster than a line. */
const LONGEST_LINE = 500
const MEANINGS: Record<string, string> = {
  '*': 'starts an alias',
  '&': 'starts an anchor',
  '!': 'starts a tag',
  '[': 'starts a list',
  '{': 'starts a mapping',
  '>': 'starts a block',
  '|': 'starts a block',
}

function causeOf(value: string): string {
  const sign = value.charAt(0)
  if (sign === '"') return 'In double quotes a backslash starts an escape. Use single quotes, where it is itself.'
  if (/[\w/$.-]/.test(sign))
    return 'A colon before a space or the end of the line starts a mapping in YAML. Put the value in quotes.'
  return `At the start of a value ${sign === '`' ? 'a backtick' : code(sign)} ${MEANINGS[sign] ?? 'is reserved'} in YAML. Put the value in quotes.`
}

export const unquotedValue: Rule = {
  id: 'text/unquoted-value',
  applies: (facts) =>
    facts.manner !== 'command' && facts.write.submitted === undefined && isRefusedAs(facts, 'not-yaml'),
  async explain(situation) {
    const { problem, source } = situation.write
    const lines = situation.step.submitted.split('\n')
    const anchor = refusalAs(situation, 'unknown-anchor')?.anchor
    const reported = anchor ? lines.findIndex((line) => line.includes(`*${anchor}`)) + 1 : (problem?.line ?? 0)
    // The parser may notice a line early or late.
    for (const line of [reported, reported + 1, reported - 1]) {
      const written = lines[line - 1]?.trimEnd() ?? ''
      if (written.length > LONGEST_LINE) continue
      const [found = '', head = '', value] = SUSPECT_IN_FLOW.exec(written) ?? SUSPECT.exec(written) ?? []
      if (!value) continue
      const quoted = `'${value.replace(/^"(.*)"$/, '$1').replaceAll("'", "''")}'`
      const submitted = lines.with(line - 1, head + quoted + written.slice(found.length)).join('\n')
      const document = readDocuments(submitted)[source.document]
      if (!document || 'problem' in document) continue
      const action = await offerMend(situation, 'Put it in quotes', { step: { submitted } }, ({ code }) => code !== 0)
      // Quotes would also hide a brace that is merely left open.
      if ((!action || action.partial) && /^[[{]/.test(value)) continue
      const reach =
        anchor && /^\w+$/.test(anchor)
          ? ' If you mean an alias, its anchor must stand above it in the same document.'
          : ''
      return [{ message: `Line ${line} can't be read. ${causeOf(value)}${reach}`, line, ...(action && { action }) }]
    }
    return []
  },
}

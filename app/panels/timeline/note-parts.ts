const RULE = /^---[ \t]*$/

/** A line of `---` parts a note's question from its answer. Inside a code fence it is text, as between manifests. */
export function noteParts(note: string): { question: string; answer: string } {
  const question: string[] = []
  const answer: string[] = []
  let part = question
  let isInFence = false
  for (const line of note.split(/\r?\n/)) {
    if (line.startsWith('```')) isInFence = !isInFence
    const isRule = !isInFence && RULE.test(line)
    if (isRule) part = answer
    part.push(isRule ? '' : line)
  }
  return { question: question.join('\n').trim(), answer: answer.join('\n').trim() }
}

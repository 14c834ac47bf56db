/** Several YAML texts as one file. */
export const joinDocuments = (texts: string[]): string =>
  texts.map((text) => (text.endsWith('\n') ? text : `${text}\n`)).join('---\n')

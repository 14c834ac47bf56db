// A field's facts and documentation as the Markdown that Monaco shows.
import groups from 'virtual:field-docs'
import type { FieldInfo } from '../../../src/workbench/light-views.ts'

const CREDIT = '_From the Kubernetes API reference (Apache-2.0), by way of kubernetes-models (MIT)._'

/** A CRD's text can come from anyone's link, so none of it may become an image or a disguised link. */
const escaped = (text: string): string =>
  text.replace(/(`[^`\n]+`)|[\\[\]<>!_#&]/g, (character, quoted?: string) => quoted ?? `\\${character}`)

async function builtInText({ owner, name }: FieldInfo): Promise<string | undefined> {
  // Without the download the facts still show.
  const types = owner && (await groups[owner.group]?.().catch(() => undefined))?.default
  if (!types) return undefined
  const sameName = Object.keys(types).find((type) => type.split('.')[1] === owner.type.split('.')[1])
  // The facts list the values already.
  return (types[owner.type] ?? types[sameName ?? ''])?.[name]?.split('\n\nPossible enum values')[0]
}

/** Its paragraphs. */
export async function describe(field: FieldInfo): Promise<string[]> {
  const builtIn = field.description ? undefined : await builtInText(field)
  const text = field.description ?? builtIn
  return [escaped(field.facts.join(' ')), text && escaped(text), builtIn && CREDIT].filter((part): part is string =>
    Boolean(part),
  )
}

export const heading = ({ name, type, required }: FieldInfo): string =>
  `**${escaped(name)}**: ${type}${required ? ', required' : ''}`

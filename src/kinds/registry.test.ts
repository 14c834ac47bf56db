import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ALL_RESOURCES } from '../schema/resources.ts'
import { kindId, KINDS } from './registry.ts'

const DOC = new URL('../../docs/kinds.md', import.meta.url).pathname

async function row([id, entry]) {
  const { kind: rules } = await entry.load()
  const [kind, group] = id.split('/').reverse()
  const versions = entry.versions.map((version) => `\`${group ? `${group}/` : ''}${version}\``)
  const subresources = [...Object.keys(rules.subresources ?? {}), ...(rules.scale ? ['scale'] : [])]
  return `| ${kind} | ${versions.join(', ')} | ${subresources.join(', ')} | 1.${entry.exactSince} to 1.${entry.exactThrough} |\n`
}

test('each entry names a kind that a release serves', () => {
  const served = ALL_RESOURCES.map(({ apiVersion, kind }) => kindId(apiVersion, kind))
  expect(served).toEqual(expect.arrayContaining(Object.keys(KINDS)))
})

test('the table in docs/kinds.md is made from the registry', async () => {
  const rows = await Promise.all(Object.entries(KINDS).map(row))
  const table = `| Kind | API versions | Subresources | Exact on |\n| --- | --- | --- | --- |\n${rows.join('')}`
  await expect(readFileSync(DOC, 'utf8').replace(/^\| Kind \|.*\n(\|.*\n)*/m, table)).toMatchFileSnapshot(DOC)
})

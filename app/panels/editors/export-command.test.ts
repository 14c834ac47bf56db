import { expect, test } from 'vitest'
import { OFFERED_RELEASES } from '../../../src/releases/offered.ts'
import { Release } from '../../../src/releases/release.ts'
import { servedIn } from '../../../src/schema/resources.ts'
import { exportCommand } from './export-command.ts'

const typesAt = (minor) => exportCommand(minor).split(' ')[2].replace('crds', 'customresourcedefinitions').split(',')

test.each(OFFERED_RELEASES)('the export command names the types that $name serves, and no others', ({ name }) => {
  const { minor } = new Release(name)
  const served = new Set(servedIn(minor).map(({ plural }) => plural))
  expect(typesAt(minor)).toEqual(typesAt(Infinity).filter((type) => served.has(type)))
})

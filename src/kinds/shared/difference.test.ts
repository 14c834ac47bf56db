import { expect, test } from 'vitest'
import { differences, differenceText } from './difference.ts'

test('names each changed, added and removed field', () => {
  const before = { hostname: 'a', containers: [{ name: 'app', args: ['x'] }], subdomain: 'gone' }
  const after = { hostname: 'b', containers: [{ name: 'app', args: ['x', 'y'] }] }
  expect(differenceText(differences(before, after, ['spec'])).split('\n')).toEqual([
    '+ spec.containers[0].args[1]: "y"',
    '- spec.hostname: "a"',
    '+ spec.hostname: "b"',
    '- spec.subdomain: "gone"',
    '',
  ])
})

test('sees no change in an empty list, or in the same quantity written otherwise', () => {
  expect(differences({ limits: { memory: '1Gi' } }, { limits: { memory: '1024Mi' }, args: [] }, [])).toEqual([])
})

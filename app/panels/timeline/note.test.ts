import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { Markdown } from '../../ui/markdown.tsx'
import { noteParts } from './note-parts.ts'

const html = (text) => renderToStaticMarkup(createElement(Markdown, { text }))

test('a rule parts the question from the answer, but not inside a code fence', () => {
  const question = 'Two files:\n```yaml\na: 1\n---\nb: 2\n```'
  expect(noteParts(`${question}\n---\nBoth.\n---\nReally.`)).toEqual({ question, answer: 'Both.\n\nReally.' })
  expect(noteParts(question)).toEqual({ question, answer: '' })
})

test('a link may hold parentheses, and stand inside them', () => {
  expect(html('([Go](https://example.com/Go_(language)))')).toMatch(
    /<p>\(<a href="https:\/\/example.com\/Go_\(language\)"[^>]*>Go<\/a>\)<\/p>/,
  )
})

test('only web addresses and lessons become links', () => {
  expect(html('[a](javascript:alert(1)) [b](data:text/html,b)')).not.toContain('<a')
})

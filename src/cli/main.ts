#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { cli } from './cli.ts'
import { EXIT } from './io.ts'

/** Texts come from files and links of unknown origin, and a terminal would act on their control characters. */
const harmless = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`)

function printerFor(stream: NodeJS.WriteStream): (text: string) => void {
  // A reader such as `head` may leave early, which doesn't change the verdict.
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(EXIT.wrongCall)
  })
  return (text) => void stream.write(harmless(text.endsWith('\n') ? text : `${text}\n`))
}

process.exitCode = await cli(process.argv.slice(2), {
  out: printerFor(process.stdout),
  err: printerFor(process.stderr),
  progress: process.stderr.isTTY ? (text) => void process.stderr.write(`\r\x1b[K${harmless(text)}`) : undefined,
  get stdin() {
    return process.stdin
  },
  pageFolder: fileURLToPath(new URL('../page', import.meta.url)),
})

// A plain file server on a loopback port of its own, for tests that need a second origin or must stop the server.
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

export interface Host {
  url: string
  stop: () => void
}

export const builtFile = (name: string): Promise<Buffer> => readFile(join('dist/page', name))

/** Serves whatever `contentOf` gives for a file's name, under `base`. */
export async function serve(base: string, contentOf: (name: string) => Promise<string | Buffer>): Promise<Host> {
  const server = createServer(({ url = '' }, response) => {
    const { pathname } = new URL(url, 'http://127.0.0.1')
    const name = pathname.slice(base.length) || 'index.html'
    const content = pathname.startsWith(base) ? contentOf(name) : Promise.reject(new Error('Not under the base.'))
    content.then(
      (body) =>
        response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(body),
      () => response.writeHead(404).end(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    stop: () => server.close().closeAllConnections(),
  }
}

import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { listen, serve } from './serve.ts'

const folder = mkdtempSync(join(tmpdir(), 'kube-whatif-'))
const pageFolder = join(folder, 'page')
mkdirSync(join(pageFolder, 'assets'), { recursive: true })
for (const name of ['page/index.html', 'page/assets/a.js', 'page-private.txt']) writeFileSync(join(folder, name), name)
const server = await listen(pageFolder, 0)
const { address, port } = server.address()
afterAll(() => {
  server.close()
  rmSync(folder, { recursive: true })
})

// Not fetch, which would tidy the path before sending it.
async function ask(path, method = 'GET') {
  const [response] = await once(request({ host: address, port, path, method, agent: false }).end(), 'response')
  return {
    code: response.statusCode,
    type: response.headers['content-type'],
    body: (await response.toArray()).join(''),
  }
}

test('serves the page on loopback', async () => {
  expect(address).toBe('127.0.0.1')
  expect(await ask('/?a=b')).toEqual({ code: 200, type: 'text/html; charset=utf-8', body: 'page/index.html' })
  expect((await ask('/assets/a.js')).type).toMatch(/^text\/javascript/)
  expect((await ask('/', 'POST')).code).toBe(405)
})

test.each(['/missing.js', '/assets', '/../page-private.txt', '/%2e%2e%2fpage-private.txt', '/%', '/%00'])(
  'finds nothing at %s',
  async (path) => {
    expect((await ask(path)).code).toBe(404)
  },
)

test('says so if the port that was asked for is taken', async () => {
  await expect(serve.act({ port: `${port}` }, { pageFolder })).rejects.toThrow(/in use/)
})

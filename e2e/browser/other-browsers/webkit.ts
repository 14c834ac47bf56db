// WebKitGTK's MiniBrowser on a virtual screen, driven over classic WebDriver.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect } from '@playwright/test'
import type { Tab } from './tab.ts'

/** The key under which WebDriver returns an element. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function command<T>(method: string, url: string, body?: object): Promise<T> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) })
  const { value } = (await response.json()) as { value: T }
  if (!response.ok) throw new Error(`WebDriver: ${JSON.stringify(value)}`)
  return value
}

export async function openWebKit(driverPath: string): Promise<Tab> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1440x900x24'])
  const [display] = (await once(screen.stdout, 'data')) as [Buffer]
  const port = await freePort()
  const env = { ...process.env, DISPLAY: `:${display.toString().trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' }
  const driver = spawn(driverPath, ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' })
  const stop = (): void => {
    driver.kill()
    screen.kill()
  }
  process.once('exit', stop)
  const root = `http://127.0.0.1:${port}`
  await expect(() => command('GET', `${root}/status`)).toPass({ timeout: 30_000 })
  const capabilities = { alwaysMatch: { timeouts: { implicit: 20_000 } } }
  const { sessionId } = await command<{ sessionId: string }>('POST', `${root}/session`, { capabilities })
  const session = `${root}/session/${sessionId}`
  const post = <T>(path: string, body: object = {}): Promise<T> => command<T>('POST', `${session}/${path}`, body)
  const find = async (value: string): Promise<string> =>
    (await post<{ [ELEMENT]: string }>('element', { using: 'css selector', value }))[ELEMENT]
  const keystrokes = (text: string): object[] =>
    Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
  return {
    goto: (url) => post('url', { url }),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    click(point) {
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))
      const actions = [{ type: 'pointerMove', ...point }, ...presses]
      return post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
    },
    type: (text) => post('actions', { actions: [{ type: 'key', id: 'keyboard', actions: keystrokes(text) }] }),
    async textInFrame(selector) {
      await post('frame', { id: 0 })
      try {
        return await command<string>('GET', `${session}/element/${await find(selector)}/text`)
      } finally {
        await post('frame', { id: null })
      }
    },
    close: () => command<void>('DELETE', session).finally(stop),
  }
}

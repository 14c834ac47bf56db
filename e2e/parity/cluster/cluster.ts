// A real kube-apiserver and its etcd on loopback, with no nodes and no controller manager.
import { spawn, type ChildProcess } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import fs from 'node:fs'
import https from 'node:https'
import net, { type AddressInfo } from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { minorOf, releaseOf } from '../../../src/releases/versions.ts'
import { binary, CLIENT_RELEASE, install } from './binaries.ts'

const TOKEN = 'local-test-token'

export interface ClusterSettings {
  kubernetes: string
  featureGates?: Record<string, boolean>
  runtimeConfig?: Record<string, boolean>
  serviceCIDRs?: string[]
  nodePortRange?: string
}

export interface Answer {
  code: number
  headers: NodeJS.Dict<string[]>
  bytes: Buffer
  json: <T>() => T
}

export async function until<T>(what: string, check: () => Promise<T | false | undefined>, seconds = 10): Promise<T> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(25)) {
    const found = await check().catch(() => undefined)
    if (found) return found
  }
  throw new Error(`timed out waiting for ${what}`)
}

function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const server = net.createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo
      server.close(() => resolve(port))
    })
  })
}

/** `A=true,B=false` */
export const switchesFlag = (switches: Record<string, boolean>): string =>
  Object.entries(switches)
    .map(([name, on]) => `${name}=${on}`)
    .join(',')

export class Cluster {
  readonly dir = fs.mkdtempSync(path.join(os.tmpdir(), 'kube-whatif-'))
  etcdUrl = ''
  port = 0
  /** Milliseconds from starting etcd until kube-apiserver's first response of any kind, and until it said it was ready. */
  readonly startUp = { responding: 0, ready: 0 }
  #children: ChildProcess[] = []
  #agent = new https.Agent({ keepAlive: true, rejectUnauthorized: false })

  static async start(settings: ClusterSettings): Promise<Cluster> {
    install(releaseOf(settings.kubernetes))
    const cluster = new Cluster()
    process.once('exit', () => cluster.stop())
    await cluster.#boot(settings).catch((error: Error) => {
      const log = fs.readFileSync(path.join(cluster.dir, 'kube-apiserver.log'), 'utf8')
      cluster.stop()
      throw new Error(`${error.message}: ${log.match(/^(Error|E\d+ .*command failed).*/m)?.[0] ?? log.slice(-600)}`)
    })
    return cluster
  }

  async #boot({
    kubernetes,
    featureGates = {},
    runtimeConfig = {},
    serviceCIDRs = ['10.96.0.0/12'],
    nodePortRange = '30000-32767',
  }: ClusterSettings): Promise<void> {
    this.#file('kube-apiserver.log', '')
    this.etcdUrl = `http://127.0.0.1:${await freePort()}`
    const peerUrl = `http://127.0.0.1:${await freePort()}`
    this.port = await freePort()
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
    const key = this.#file('sa.key', privateKey.export({ type: 'pkcs1', format: 'pem' }))
    const startedAt = performance.now()
    this.#spawn(binary(CLIENT_RELEASE, 'etcd'), {
      'data-dir': path.join(this.dir, 'etcd'),
      'unsafe-no-fsync': true,
      'listen-client-urls': this.etcdUrl,
      'advertise-client-urls': this.etcdUrl,
      'listen-peer-urls': peerUrl,
      'initial-advertise-peer-urls': peerUrl,
      'initial-cluster': `default=${peerUrl}`,
    })
    await until('etcd', async () => (await fetch(`${this.etcdUrl}/health`)).ok, 60)
    const gates = switchesFlag(featureGates)
    const apis = switchesFlag(runtimeConfig)
    const minor = minorOf(kubernetes)
    // Webhooks would make the server dial out; before 1.22 ServiceAccount needs a controller's token.
    const disabled = [
      'MutatingAdmissionWebhook',
      'ValidatingAdmissionWebhook',
      ...(minor < 22 ? ['ServiceAccount'] : []),
    ]
    const server = this.#spawn(binary(releaseOf(kubernetes), 'kube-apiserver'), {
      'etcd-servers': this.etcdUrl,
      'cert-dir': this.dir,
      'watch-cache': false,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'secure-port': this.port,
      'endpoint-reconciler-type': 'none',
      'allow-privileged': true,
      'token-auth-file': this.#file('tokens.csv', `${TOKEN},admin,admin,system:masters\n`),
      'service-account-key-file': key,
      'disable-admission-plugins': disabled.join(','),
      'service-cluster-ip-range': serviceCIDRs.join(','),
      'service-node-port-range': nodePortRange,
      ...(minor < 20
        ? { 'insecure-port': 0 }
        : { 'service-account-signing-key-file': key, 'service-account-issuer': 'local' }),
      ...(gates && { 'feature-gates': gates }),
      ...(apis && { 'runtime-config': apis }),
    })
    const state = await until(
      'kube-apiserver',
      async () => {
        if (server.exitCode !== null) return 'exited'
        for (const url of [
          '/healthz',
          '/api/v1/namespaces/default/services/kubernetes',
          '/api/v1/namespaces/kube-node-lease',
        ]) {
          const { code } = await this.request('GET', url)
          this.startUp.responding ||= performance.now() - startedAt
          if (code !== 200) return false
        }
        return 'ready'
      },
      180,
    )
    if (state === 'exited') throw new Error('kube-apiserver refused to start')
    this.startUp.ready = performance.now() - startedAt
  }

  #file(name: string, content: string | Buffer): string {
    fs.writeFileSync(path.join(this.dir, name), content)
    return path.join(this.dir, name)
  }

  #spawn(command: string, flags: Record<string, string | number | boolean>): ChildProcess {
    const log = fs.openSync(path.join(this.dir, `${path.basename(command)}.log`), 'w')
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`)
    const child = spawn(command, args, { stdio: ['ignore', log, log] })
    this.#children.push(child)
    return child
  }

  stop(): void {
    for (const child of this.#children.splice(0)) child.kill('SIGKILL')
    this.#agent.destroy()
    fs.rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 })
  }

  request(
    method: string,
    url: string,
    body?: string | Buffer,
    headers: NodeJS.Dict<string | string[]> = { 'content-type': 'application/json' },
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', port: this.port, path: url, method, agent: this.#agent }
      const request = https.request(
        { ...options, headers: { ...headers, authorization: `Bearer ${TOKEN}` } },
        (response) => {
          const chunks: Buffer[] = []
          response
            .on('data', (chunk: Buffer) => chunks.push(chunk))
            .on('end', () => {
              const bytes = Buffer.concat(chunks)
              resolve({
                code: response.statusCode ?? 0,
                headers: response.headersDistinct,
                bytes,
                json: <T>() => JSON.parse(bytes.toString()) as T,
              })
            })
        },
      )
      request.setTimeout(90_000, () => request.destroy(new Error('no answer in 90 s')))
      request.on('error', reject).end(body)
    })
  }
}

export const warningsOf = (answer: Answer): string[] =>
  (answer.headers.warning ?? []).map((line) =>
    Buffer.from(line, 'latin1')
      .toString()
      .replace(/^299 - "(.*)"$/s, '$1')
      .replace(/\\(.)/g, '$1'),
  )

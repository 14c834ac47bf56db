import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { binary, CLIENT_RELEASE } from '../parity/cluster/binaries.ts'
import type { Cluster } from '../parity/cluster/cluster.ts'

/** The real kubectl, straight to the server on loopback. */
export function kubectlOn({ dir, port }: Cluster, words: string[], input = ''): SpawnSyncReturns<string> {
  const [token] = fs.readFileSync(path.join(dir, 'tokens.csv'), 'utf8').split(',')
  const server = [
    `--server=https://127.0.0.1:${port}`,
    `--token=${token}`,
    `--certificate-authority=${path.join(dir, 'apiserver.crt')}`,
  ]
  const env = { HOME: dir, KUBECONFIG: '/dev/null' }
  return spawnSync(binary(CLIENT_RELEASE, 'kubectl'), [...words, ...server], { input, env, encoding: 'utf8' })
}

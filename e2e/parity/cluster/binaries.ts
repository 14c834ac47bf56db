// The real servers, installed from conda-forge.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { COMPARED_VERSIONS } from '../../../src/releases/versions.ts'

const HOME = process.env.KUBE_BINARIES ?? path.join(os.homedir(), '.cache/kube-binaries')

/** The release that brings the etcd and the kubectl that every server is driven with. */
export const CLIENT_RELEASE = '1.34'

export const binary = (release: string, name: string): string => path.join(HOME, release, 'bin', name)

export function install(release: string): void {
  if (release !== CLIENT_RELEASE) install(CLIENT_RELEASE)
  if (fs.existsSync(binary(release, 'kube-apiserver'))) return
  const version = COMPARED_VERSIONS.find((candidate) => candidate.startsWith(`${release}.`))
  if (!version) throw new Error(`no server for Kubernetes ${release}`)
  const packages = [`kubernetes-server=${version}`]
  if (release === CLIENT_RELEASE) packages.push(`kubernetes-client=${version}`, 'etcd')
  execFileSync('micromamba', ['create', '-y', '-q', '-p', path.join(HOME, release), '-c', 'conda-forge', ...packages], {
    stdio: ['ignore', 2, 2],
  })
}

// The real servers: installed from conda-forge, or put into KUBE_BINARIES by whoever runs the comparison.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { COMPARED_VERSIONS, minorOf } from '../../../src/releases/versions.ts'

const HOME = process.env.KUBE_BINARIES ?? path.join(os.homedir(), '.cache/kube-binaries')

/** The release that brings the etcd and the kubectl that every server is driven with. */
export const CLIENT_RELEASE = '1.34'

export const binary = (release: string, name: string): string => path.join(HOME, release, 'bin', name)

/** The newest release that conda-forge has a server of. */
const NEWEST_PACKAGED = 34

/** Says where to put the server of a release that can't be installed. Nothing if it is there, or can be. */
export function missingServer(release: string): string | undefined {
  const file = binary(release, 'kube-apiserver')
  if (minorOf(release) <= NEWEST_PACKAGED || fs.existsSync(file)) return undefined
  return (
    `There is no server for Kubernetes ${release}, and conda-forge has none to install. ` +
    `Put a kube-apiserver of that release at ${file}, or set KUBE_BINARIES to a folder that holds ${release}/bin/kube-apiserver. ` +
    `Releases through 1.${NEWEST_PACKAGED} are installed on demand.`
  )
}

export function install(release: string): void {
  const missing = missingServer(release)
  if (missing) throw new Error(missing)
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

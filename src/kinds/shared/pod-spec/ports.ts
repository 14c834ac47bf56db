import { checkRange, portNameProblems, PROTOCOLS } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import { isRepeat } from '../../../values/lists.ts'
import type { Container } from '../../../schema/generated/types/core-v1.ts'
import type { Scope } from './scope.ts'

export function checkPorts({ ports }: Container, field: Field): void {
  const names = new Set<string>()
  ports?.forEach(({ name, containerPort, hostPort, protocol }, index) => {
    const at = field.at(index)
    if (name) {
      const problems = portNameProblems(name, field)
      at.at('name').invalid(name, problems)
      if (problems.length === 0 && isRepeat(names, name)) at.at('name').duplicate(name)
    }
    if (containerPort === 0) at.at('containerPort').required()
    else checkRange(containerPort, at.at('containerPort'), 1, 65535)
    checkRange(hostPort, at.at('hostPort'), 1, 65535)
    at.at('protocol').oneOf(protocol, PROTOCOLS)
  })
}

/** For containers that run at the same time. `field` is at their list. */
export function checkHostPortClashes(containers: Container[], field: Field): void {
  const taken = new Set<string>()
  containers.forEach(({ ports }, index) =>
    ports?.forEach(({ protocol, hostIP = '', hostPort }, position) => {
      const key = `${protocol}/${hostIP}/${hostPort}`
      if (hostPort && isRepeat(taken, key)) field.at(index, 'ports', position, 'hostPort').duplicate(key)
    }),
  )
}

export function checkHostNetworkPorts({ spec, pod }: Scope, field: Field): void {
  if (!spec.hostNetwork) return
  spec.containers?.forEach(({ ports }, index) =>
    ports?.forEach(({ hostPort = 0, containerPort }, position) => {
      if (hostPort === containerPort) return
      const at = field.at('containers', index, 'ports', position)
      if (field.release.before(28))
        at.at('containerPort').invalid(containerPort, 'must match `hostPort` when `hostNetwork` is true')
      else if (pod || hostPort !== 0)
        at.at('hostPort').invalid(hostPort, 'must match `containerPort` when `hostNetwork` is true')
    }),
  )
}

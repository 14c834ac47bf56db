// `kubectl create rolebinding` and `clusterrolebinding`.
import type { Subject } from '../../../../schema/generated/types/rbac-v1.ts'
import { CommandError } from '../failure.ts'
import type { FlagValues } from '../line/flags.ts'
import { LIST, STRING } from '../shared-flags.ts'
import { generator, type Generated } from './generator.ts'

export const RBAC_GROUP = 'rbac.authorization.k8s.io'
export const SUBJECT_FLAGS = { user: LIST, group: LIST, serviceaccount: LIST } as const
type SubjectFlags = FlagValues<typeof SUBJECT_FLAGS>

function accountOf(text: string): Subject {
  const [namespace, name, extra] = text.split(':')
  if (!namespace || !name || extra !== undefined) throw new CommandError('serviceaccount must be <namespace>:<name>')
  return { kind: 'ServiceAccount', namespace, name }
}

export const subjectsOf = ({ user = [], group = [], serviceaccount = [] }: SubjectFlags): Subject[] => [
  ...user.map((name) => ({ kind: 'User', apiGroup: RBAC_GROUP, name })),
  ...group.map((name) => ({ kind: 'Group', apiGroup: RBAC_GROUP, name })),
  ...serviceaccount.map(accountOf),
]

const bindingOf = (
  kind: string,
  name: string,
  flags: SubjectFlags & { role?: string; clusterrole?: string },
): Generated => ({
  apiVersion: `${RBAC_GROUP}/v1`,
  kind,
  metadata: { name },
  roleRef: { apiGroup: RBAC_GROUP, kind: flags.role ? 'Role' : 'ClusterRole', name: flags.role || flags.clusterrole },
  subjects: subjectsOf(flags),
})

export const roleBinding = generator({
  name: 'rolebinding',
  summary: 'Grant a role within a namespace',
  flags: { ...SUBJECT_FLAGS, role: STRING, clusterrole: STRING },
  preamble: 'failed to create rolebinding: ',
  generate(name, flags) {
    if (Boolean(flags.role) === Boolean(flags.clusterrole))
      throw new CommandError('exactly one of clusterrole or role must be specified')
    return bindingOf('RoleBinding', name, flags)
  },
})

export const clusterRoleBinding = generator({
  name: 'clusterrolebinding',
  summary: 'Grant a ClusterRole everywhere',
  flags: { ...SUBJECT_FLAGS, clusterrole: { ...STRING, required: true } },
  preamble: 'failed to create clusterrolebinding: ',
  generate: (name, flags) => bindingOf('ClusterRoleBinding', name, flags),
})

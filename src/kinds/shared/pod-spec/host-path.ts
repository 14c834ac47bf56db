import { checkChoice } from '../../../checks/common.ts'
import type { Field } from '../../../errors/field.ts'
import type { HostPathVolumeSource } from '../../../schema/generated/types/core-v1.ts'
import { checkNoBacksteps } from './file-paths.ts'

const HOST_PATH_TYPES = [
  '',
  'BlockDevice',
  'CharDevice',
  'Directory',
  'DirectoryOrCreate',
  'File',
  'FileOrCreate',
  'Socket',
]

export function checkHostPath({ path, type }: HostPathVolumeSource, field: Field): void {
  if (!path) return field.at('path').required()
  checkNoBacksteps(path, field.at('path'))
  checkChoice(type, field.at('type'), HOST_PATH_TYPES)
}

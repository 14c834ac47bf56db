// Paths inside a volume, which may not lead out of it.
import type { Field } from '../../../errors/field.ts'

export const hasBackstep = (path: string): boolean => path.split('/').includes('..')

export function checkNoBacksteps(path: string, field: Field): void {
  if (hasBackstep(path)) field.invalid(path, "must not contain '..'")
}

export function checkDescendingPath(path: string, field: Field): void {
  if (path.startsWith('/')) field.invalid(path, 'must be a relative path')
  checkNoBacksteps(path, field)
}

/** The path of a file that the kubelet writes into a volume, where names that start with `..` are its own. */
export function checkFilePath(path: string, field: Field): void {
  checkDescendingPath(path, field)
  if (path.startsWith('..') && !path.startsWith('../')) field.invalid(path, "must not start with '..'")
}

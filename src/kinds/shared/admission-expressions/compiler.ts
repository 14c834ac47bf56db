// Compiles the expressions of one policy or webhook, each in the environment that its place gives it.
import {
  compile,
  DYN,
  librariesOf,
  listOf,
  objectType,
  sameType,
  typeNamed,
  typeText,
  type Compilation,
  type Type,
} from '../../../cel/index.ts'
import type { Release } from '../../../releases/release.ts'
import { AUTHORIZER_VARIABLES, authorizerFunctions } from './authorizer.ts'
import { ESCAPE_KEY, newPatchStruct, patchStructType } from './patch-library.ts'
import { VARIABLES } from './variables.ts'

/** The type that each role must have. A variable may have any. */
const RESULT_TYPES = {
  condition: [typeNamed('bool')],
  validation: [typeNamed('bool')],
  message: [typeNamed('string')],
  'audit-annotation': [typeNamed('string'), typeNamed('null')],
  'apply-configuration': [typeNamed('Object')],
  'json-patch': [listOf(typeNamed('JSONPatch'))],
  variable: undefined,
} satisfies Record<string, Type[] | undefined>

export type Role = keyof typeof RESULT_TYPES
export type FailedCompilation = Exclude<Compilation, { kind: 'program' | 'unmodelled' }>

interface Options {
  hasParams: boolean
  hasVariables: boolean
  /** Whether calls of Kubernetes' own libraries count in full towards the cost. True by default. */
  strictCosts?: boolean
}

const SCALARS = new Set(['bool', 'bytes', 'double', 'duration', 'int', 'null', 'string', 'timestamp', 'uint'])

/** A variable keeps its type only as far as that is made of scalars, lists and maps. */
function declaredType(type: Type): Type {
  if (type.name === 'list' || type.name === 'map') return typeNamed(type.name, ...type.params.map(declaredType))
  return SCALARS.has(type.name) ? type : DYN
}

export class AdmissionCompiler {
  readonly #declared = new Map<string, Type>()

  constructor(
    private readonly release: Release,
    private readonly options: Options,
  ) {}

  /** An expression that `isNew` may use only the libraries of the release before. */
  compile(source: string, role: Role, isNew = false): Compilation {
    const { release } = this
    const isPatch = role === 'apply-configuration' || role === 'json-patch'
    const wanted: Type[] | undefined = RESULT_TYPES[role]
    return compile(source, {
      release,
      isNew,
      variables: this.#variablesFor(role),
      functions: [...authorizerFunctions(librariesOf({ release, isNew })), ...(isPatch ? [ESCAPE_KEY] : [])],
      structType: isPatch ? patchStructType : undefined,
      newStruct: newPatchStruct,
      acceptsResult: (type) => wanted?.some((other) => sameType(other, type)) ?? true,
      strictCosts: this.options.strictCosts,
    })
  }

  /** Compiles a variable, which the expressions compiled after it may read. */
  declare(name: string, source: string, isNew = false): Compilation {
    const compilation = this.compile(source, 'variable', isNew)
    this.#declared.set(name, compilation.kind === 'program' ? declaredType(compilation.type) : DYN)
    return compilation
  }

  problemText(compilation: FailedCompilation, role: Role): string {
    if (compilation.kind === 'invalid') return `compilation failed: ${compilation.text}`
    if (compilation.kind === 'unplannable') return `program instantiation failed: ${compilation.message}`
    const shown = (type: Type): string => typeText(type, this.release).replaceAll(/\bnull\b/g, 'null_type')
    const wanted = (RESULT_TYPES[role] ?? []).map(shown)
    const found = this.release.since(32) ? ` but got ${shown(compilation.type)}` : ''
    return `must evaluate to ${wanted.length > 1 ? `one of [${wanted.join(' ')}]` : wanted.join('')}${found}`
  }

  #variablesFor(role: Role): Map<string, Type> {
    const variables = new Map([...VARIABLES, ...(role === 'message' ? [] : AUTHORIZER_VARIABLES)])
    if (this.options.hasParams) variables.set('params', DYN)
    if (this.options.hasVariables) variables.set('variables', objectType('kubernetes.variables', this.#declared))
    return variables
  }
}

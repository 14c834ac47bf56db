// The run-time type information in a Go executable. It says what OpenAPI doesn't:
// which fields are pointers, which are omitted when empty, their order, and the names that errors quote.
import { Executable } from './elf.ts'

const KINDS =
  'invalid bool int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 float64 complex64 complex128 array chan func interface map pointer slice string struct'.split(
    ' ',
  )
const HEADER_SIZE = 48
const STRUCT_SIZE = 80
const FLAG = { named: 4, hasPackage: 1, extraStar: 2 }

export interface GoField {
  name: string
  type: GoType
  tags: Map<string, string>
}

export class GoType {
  constructor(
    private readonly program: GoProgram,
    private readonly offset: number,
  ) {}

  get kind(): string {
    return KINDS[this.program.file.bytes.readUInt8(this.offset + 23) & 31] ?? 'invalid'
  }

  /** As Go prints it: `v1.Protocol`, `[]string`. */
  get name(): string {
    const { text } = this.program.nameAt(this.program.base + this.program.file.bytes.readInt32LE(this.offset + 40))
    return this.#flags & FLAG.extraStar ? text.slice(1) : text
  }

  get isDeclared(): boolean {
    return (this.#flags & FLAG.named) !== 0 && this.name.includes('.')
  }

  get packagePath(): string {
    const { file, base } = this.program
    const sizes: Record<string, number> = { struct: STRUCT_SIZE, slice: HEADER_SIZE + 8, map: this.program.mapTypeSize }
    const path = file.bytes.readInt32LE(this.offset + (sizes[this.kind] ?? HEADER_SIZE))
    return this.program.nameAt(base + path).text.replace(/^.*\/vendor\//, '')
  }

  /** What a pointer, slice or map holds. */
  get element(): GoType {
    return new GoType(this.program, this.program.file.follow(this.offset + HEADER_SIZE + (this.kind === 'map' ? 8 : 0)))
  }

  get fields(): GoField[] {
    const { file } = this.program
    return Array.from({ length: file.word(this.offset + 64) }, (_, index) => {
      const field = file.follow(this.offset + 56) + index * 24
      const { text, tag } = this.program.nameAt(file.follow(field))
      const tags = new Map([...tag.matchAll(/(\w+):"([^"]*)"/g)].map(([, key = '', value = '']) => [key, value]))
      return { name: text, type: new GoType(this.program, file.follow(field + 8)), tags }
    })
  }

  get #flags(): number {
    return this.program.file.bytes.readUInt8(this.offset + 20)
  }
}

/** The size of a map's type record, which depends on the Go version that built the program. */
function mapTypeSizeIn(goMinor: number): number {
  if (goMinor >= 24) return 112
  return goMinor >= 14 ? 88 : 80
}

export class GoProgram {
  readonly file: Executable
  /** Where the offsets of names count from. */
  readonly base: number
  readonly mapTypeSize: number
  readonly #size: number
  readonly #goMinor: number

  constructor(path: string) {
    const file = new Executable(path)
    this.file = file
    const section = ['.data.rel.ro', '.rodata']
      .map((name) => file.sections.find((item) => item.name === name))
      .find(Boolean)
    if (!section) throw new Error(`${path} has no section with Go's types`)
    this.base = section.offset
    this.#size = section.size
    const goMinor = /go1\.(\d\d)/.exec(file.bytes.toString('latin1'))?.[1]
    if (!goMinor) throw new Error(`${path} names no Go version`)
    this.#goMinor = Number(goMinor)
    this.mapTypeSize = mapTypeSizeIn(this.#goMinor)
  }

  nameAt(offset: number): { text: string; tag: string } {
    const text = this.#sized(offset + 1)
    const hasTag = this.file.bytes.readUInt8(offset) & 2
    return { text: text.value, tag: hasTag ? this.#sized(text.end).value : '' }
  }

  /** A text that follows its own length: two bytes before Go 1.17, and a varint since. */
  #sized(offset: number): { value: string; end: number } {
    const { bytes } = this.file
    const textAt = (start: number, length: number): { value: string; end: number } => ({
      value: bytes.toString('utf8', start, start + length),
      end: start + length,
    })
    if (this.#goMinor < 17) return textAt(offset + 2, bytes.readUInt16BE(offset))
    const first = bytes.readUInt8(offset)
    if (first < 128) return textAt(offset + 1, first)
    return textAt(offset + 2, (first & 127) | (bytes.readUInt8(offset + 1) << 7))
  }

  /** The declared structs of Kubernetes' own packages, by `package/path.Name`. */
  structs(): Map<string, GoType> {
    const { bytes } = this.file
    const found = new Map<string, GoType>()
    const isNameOffset = (at: number): boolean => bytes.readInt32LE(at) > 0 && bytes.readInt32LE(at) < this.#size
    for (let offset = this.base; offset < this.base + this.#size - STRUCT_SIZE - 4; offset += 8) {
      const type = new GoType(this, offset)
      const flags = bytes.readUInt8(offset + 20)
      const declared = flags & FLAG.hasPackage && flags & FLAG.named
      if (!declared || type.kind !== 'struct' || !isNameOffset(offset + 40) || !isNameOffset(offset + STRUCT_SIZE))
        continue
      if (/^\w+\.\w+$/.test(type.name) && type.packagePath.startsWith('k8s.io/'))
        found.set(`${type.packagePath}.${type.name.split('.')[1]}`, type)
    }
    return found
  }
}

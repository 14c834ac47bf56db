// Just enough of a 64-bit little-endian ELF file to follow pointers in its read-only data.
import fs from 'node:fs'

export interface Section {
  name: string
  address: number
  offset: number
  size: number
}

export class Executable {
  readonly bytes: Buffer
  readonly sections: Section[]

  constructor(file: string) {
    const bytes = fs.readFileSync(file)
    this.bytes = bytes
    if (bytes.toString('latin1', 0, 6) !== '\x7fELF\x02\x01') throw new Error(`${file} is no 64-bit Linux executable`)
    const headerAt = (index: number): number => this.word(40) + index * 64
    const headers = Array.from({ length: bytes.readUInt16LE(60) }, (_, index) => headerAt(index))
    const names = this.word(headerAt(bytes.readUInt16LE(62)) + 24)
    this.sections = headers.map((header) => {
      const name = names + bytes.readUInt32LE(header)
      return {
        name: bytes.toString('latin1', name, bytes.indexOf(0, name)),
        address: this.word(header + 16),
        offset: this.word(header + 24),
        size: this.word(header + 32),
      }
    })
    this.#relocate()
  }

  /** A position-independent executable has its pointers filled in when it is loaded. */
  #relocate(): void {
    for (const { offset, size } of this.sections.filter(({ name }) => name === '.rela' || name === '.rela.dyn'))
      for (let entry = offset; entry < offset + size; entry += 24) {
        const target = this.offsetOf(this.word(entry))
        if (target !== undefined) this.bytes.copy(this.bytes, target, entry + 16, entry + 24)
      }
  }

  word(offset: number): number {
    return this.bytes.readUIntLE(offset, 6)
  }

  offsetOf(address: number): number | undefined {
    const section = this.sections.find(
      (item) => item.address > 0 && address >= item.address && address < item.address + item.size,
    )
    return section && section.offset + address - section.address
  }

  /** The file offset that the pointer at `offset` leads to. */
  follow(offset: number): number {
    const target = this.offsetOf(this.word(offset))
    if (target === undefined) throw new Error(`no pointer at ${offset}`)
    return target
  }
}

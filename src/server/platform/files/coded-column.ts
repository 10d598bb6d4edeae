import { FILE_LIMITS } from './table.ts';

const FIRST_CAPACITY = 1024;

/** A long column in four bytes a row: each different cell is kept, and so is read, only once. */
export class CodedColumn {
  readonly values: string[] = [];
  readonly #codeOf = new Map<string, number>();
  #codes = new Uint32Array(FIRST_CAPACITY);
  #length = 0;
  readonly #tidy: (cell: string) => string;

  /** `tidy` sees each different cell once, and what it gives is kept in its place. */
  constructor(tidy: (cell: string) => string) {
    this.#tidy = tidy;
  }

  add(cell: string): void {
    // The lines of an order repeat most of their cells, and a large map is slow to ask.
    const above = this.#length > 0 ? this.codeAt(this.#length - 1) : -1;
    let code = above >= 0 && this.values[above] === cell ? above : this.#codeOf.get(cell);
    if (code === undefined) {
      const value = this.#tidy(cell);
      code = (value === cell ? undefined : this.#codeOf.get(value)) ?? this.values.push(value) - 1;
      if (value !== cell) this.#codeOf.set(value, code);
      this.#codeOf.set(cell, code);
    }
    if (this.#length === this.#codes.length) {
      const grown = new Uint32Array(Math.min(2 * this.#length, FILE_LIMITS.rows + 1));
      grown.set(this.#codes);
      this.#codes = grown;
    }
    this.#codes[this.#length] = code;
    this.#length += 1;
  }

  /** Where in `values` this row's cell is. */
  codeAt(at: number): number {
    return this.#codes[at] ?? 0;
  }

  cellAt(at: number): string {
    return this.values[this.codeAt(at)] ?? '';
  }

  firstWith(code: number): number {
    return this.#codes.indexOf(code);
  }

  /** Gives each row what `read` makes of its cell. */
  reader<Value>(read: (cell: string, code: number) => Value): (at: number) => Value {
    const values = this.values.map(read);
    return (at) => values[this.codeAt(at)] as Value;
  }
}

/**
 * A trie in flat arrays. Nodes are numbers, and the root is 0.
 * This is the innermost loop of a review, and a `Map` in each node was slower in its benchmark.
 */
export class Trie {
  /** How many nodes it has. */
  size = 1;
  /** For each node, its parent and the code unit that leads to it. */
  readonly #parents: Int32Array;
  readonly #units: Uint16Array;
  /** Most nodes come straight after their parent. The others are in this open-addressed table. */
  readonly #branches: Int32Array;

  constructor(texts: string[]) {
    const letters = texts.reduce((total, text) => total + text.length, 2);
    this.#parents = new Int32Array(letters);
    this.#units = new Uint16Array(letters);
    // Each text branches off once at most.
    this.#branches = new Int32Array(2 ** Math.ceil(Math.log2(2 * texts.length + 1)));
    for (const text of texts) this.#add(text);
  }

  /** The child along an edge, or 0 if there is none. */
  child(node: number, unit: number): number {
    return this.#isEdge(node, unit, node + 1)
      ? node + 1
      : (this.#branches[this.#slotOf(node, unit)] as number);
  }

  /** The node that spells one of its texts. */
  nodeOf(text: string): number {
    let node = 0;
    for (let index = 0; index < text.length; index++) node = this.child(node, text.charCodeAt(index));
    return node;
  }

  #add(text: string): void {
    let node = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      let child = this.child(node, unit);
      if (child === 0) {
        child = this.size++;
        if (child !== node + 1) this.#branches[this.#slotOf(node, unit)] = child;
        this.#parents[child] = node;
        this.#units[child] = unit;
      }
      node = child;
    }
  }

  #isEdge(node: number, unit: number, child: number): boolean {
    return this.#units[child] === unit && this.#parents[child] === node && child < this.size;
  }

  #slotOf(node: number, unit: number): number {
    const mask = this.#branches.length - 1;
    for (let place = Math.imul((node << 7) + unit, 0x9e3779b1) >>> 14; ; place++) {
      const child = this.#branches[place & mask] as number;
      if (child === 0 || this.#isEdge(node, unit, child)) return place & mask;
    }
  }
}

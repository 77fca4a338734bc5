/** A map that forgets its oldest entry when it is full, so that no server can make it grow without end. */
export class Recent<Key, Value> extends Map<Key, Value> {
  readonly #limit: number;

  constructor(limit: number) {
    super();
    this.#limit = limit;
  }

  override set(key: Key, value: Value): this {
    if (!this.delete(key) && this.size >= this.#limit) this.delete(this.keys().next().value as Key);
    return super.set(key, value);
  }
}

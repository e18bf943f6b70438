/** Holds one thing for each of the keys that were used last. A key is plain data. */
export class Recent<Kept> {
  /** In order of last use. */
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly most: number) {}

  get(data: readonly unknown[], make: () => Kept): Kept {
    const key = JSON.stringify(data);
    const found = this.kept.get(key) ?? make();
    this.kept.delete(key);
    this.kept.set(key, found);
    if (this.kept.size > this.most) this.kept.delete(this.kept.keys().next().value!);
    return found;
  }
}

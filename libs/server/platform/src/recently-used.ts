/** Keeps the values that were set last. */
export class RecentlyUsed<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly most: number) {}

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  set(key: string, value: Value): void {
    this.values.delete(key);
    this.values.set(key, value);
    const [leastRecent = key] = this.values.keys();
    if (this.values.size > this.most) this.values.delete(leastRecent);
  }
}

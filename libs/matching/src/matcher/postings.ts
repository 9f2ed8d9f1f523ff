const anywhere = 0;

/** Which queries are worth trying on a notice, given one of its features and its province. */
export function createPostings() {
  const provinceCodes = new Map<string, number>();
  /** By feature: pairs of a province code and a query's number. */
  const lists = new Map<number, number[]>();

  function codeOf(region: string): number {
    const [province = region] = region.split('/');
    if (!provinceCodes.has(province)) provinceCodes.set(province, provinceCodes.size + 1);
    return provinceCodes.get(province) ?? anywhere;
  }

  return {
    add(query: number, triggers: number[], regions: string[]): void {
      const codes = regions.length > 0 ? new Set(regions.map(codeOf)) : [anywhere];
      for (const feature of triggers) {
        const list = lists.get(feature) ?? [];
        if (list.length === 0) lists.set(feature, list);
        for (const code of codes) list.push(code, query);
      }
    },

    /** Packs the lists end to end. The result names a query once for each of its triggers that is there. */
    pack(featureCount: number): (features: number[], province: string | null) => number[] {
      const starts = new Int32Array(featureCount + 1);
      for (let feature = 0; feature < featureCount; feature++) {
        starts[feature + 1] = (starts[feature] ?? 0) + (lists.get(feature)?.length ?? 0);
      }
      const pairs = new Int32Array(starts[featureCount] ?? 0);
      for (const [feature, list] of lists) pairs.set(list, starts[feature]);
      lists.clear();

      return (features, province) => {
        const here = provinceCodes.get(province ?? '') ?? anywhere;
        const queries: number[] = [];
        for (const feature of features) {
          for (let at = starts[feature] ?? 0, end = starts[feature + 1] ?? 0; at < end; at += 2) {
            if (pairs[at] === anywhere || pairs[at] === here) queries.push(pairs[at + 1] ?? 0);
          }
        }
        return queries;
      };
    },
  };
}

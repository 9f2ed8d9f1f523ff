/** The choices of a select whose values are their own labels. */
export const labelledBySelf = (values: readonly string[]) =>
  Object.fromEntries(values.map((value) => [value, value]));

/**
 * A date field that shows 31 February, or half a date, gives the value of an empty one. This points
 * at the first such field within `root` and answers false, so that it is not taken for "no date".
 */
export function datesAreReal(root: Element | null) {
  const fields = [...(root?.querySelectorAll<HTMLInputElement>('input[type^=date]') ?? [])];
  const unreal = fields.find(({ validity }) => validity.badInput);
  unreal?.reportValidity();
  return unreal === undefined;
}

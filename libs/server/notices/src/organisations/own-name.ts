import { organisationKey } from './names';

/** Whether a firm in a notice is the member's company. Null while the company has entered no name. */
export type IsOwn = ((firm: string) => boolean) | null;

/** `names` are the company's own, and those that staff have merged with it. */
export function isNamed(names: string[]): IsOwn {
  const keys = new Set(names.map(organisationKey).filter(Boolean));
  return keys.size > 0 ? (firm) => keys.has(organisationKey(firm)) : null;
}

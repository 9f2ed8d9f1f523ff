import { organisationKey } from '@tw/server-notices';

/** Whether a firm in a notice is the member's company. Null while the company has entered no name. */
export type IsOwn = ((firm: string) => boolean) | null;

export function isNamed(company: string | null): IsOwn {
  const key = organisationKey(company ?? '');
  return key ? (firm) => organisationKey(firm) === key : null;
}

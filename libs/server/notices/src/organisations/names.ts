import { normalise } from '@tw/matching';

/** One key for a name whatever its brackets, widths, case and spaces. */
export const organisationKey = (name: string) =>
  normalise(name.slice(0, 300)).replace(/[()[\]【】〔〕]/g, '');

/** Whether two keys can name one buyer: sources drop the province, or add a department. */
export const mayBeSameBuyer = (a: string, b: string) => a.includes(b) || b.includes(a);

import { formatMinute } from '@tw/ui';

/** Midnight stands for a day whose hour the notice does not give. */
export const formatMoment = (at: number) => formatMinute(at).replace(/ 00:00$/, '');

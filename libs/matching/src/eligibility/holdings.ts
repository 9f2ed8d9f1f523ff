import { dayMs, startOfShanghaiDay, type Holding } from '@tw/vocabulary';

/** What a company holds, under the names that the reader gives to demands. */
export interface Holdings {
  held: Holding[];
  /** The company says that its licences and sub-types are all among them. */
  licencesListed: boolean;
}

export const noHoldings: Holdings = { held: [], licencesListed: false };

export const validUntil = ({ expiresOn }: Holding) =>
  expiresOn === null ? Infinity : startOfShanghaiDay(expiresOn) + dayMs - 1;

import { serviceKind, type Allowance, type ServiceKind } from '@tw/contract-services';

/** Requests a year, from the registered user up to the highest level. */
// prettier-ignore
const byRank: Record<ServiceKind, number[]> = {
  bidWriting:    [0, 1, 1, 2, 3,  5,  8, 12],
  qualification: [0, 1, 1, 2, 2,  3,  5,  8],
  consultation:  [1, 2, 3, 5, 8, 12, 24, 48],
  clients:       [0, 0, 1, 2, 3,  5,  8, 12],
  advertising:   [0, 0, 0, 1, 1,  2,  4,  6],
  training:      [0, 1, 1, 2, 3,  4,  6, 12],
};

export const defaultAllowance = (rank: number) =>
  Object.fromEntries(
    serviceKind.options.map((service) => [service, byRank[service].slice(0, rank + 1).at(-1)]),
  ) as Allowance;

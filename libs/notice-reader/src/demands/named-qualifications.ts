import {
  certificatesOf,
  grouped,
  joinDemands,
  type Demand,
  type Qualification,
} from '@tw/vocabulary';
import { licences } from '../qualifications/catalogue';
import { qualification } from '../qualifications/mention';

/** The certificates of several lots' demands as a plain list. A bidder needs only one lot's. */
export function qualificationsNamedBy(demands: (Demand | null | undefined)[]): Qualification[] {
  const either = joinDemands('any', demands);
  const parts = either?.type === 'all' ? either.of : [either];
  const named = parts.flatMap((part, group) =>
    certificatesOf(part).map(({ name, grade }) => ({ name, grade, group })),
  );
  return [...grouped(named, ({ name, grade }) => `${name} ${grade}`).values()].map(
    ([first]) => first,
  );
}

/** What a plain list asks, such as a file's column: one of every group. */
export const demandOfList = (listed: Qualification[]): Demand | null =>
  joinDemands(
    'all',
    [...grouped(listed, ({ group }) => group).values()].map((alternatives) =>
      joinDemands(
        'any',
        alternatives.map(({ name, grade }): Demand => ({
          ...qualification(name, grade),
          type: Object.hasOwn(licences, name) ? 'licence' : 'qualification',
        })),
      ),
    ),
  );

import type { NoticeQuery, PartyRole } from '@tw/vocabulary';
import { normalise } from '../text/normalise';
import type { Matchable } from './matchable';

/** The filters that list values, of which a notice must carry one. */
export const labelFields = [
  'collection',
  'regions',
  'kinds',
  'workTypes',
  'methods',
  'industries',
  'qualifications',
  'stages',
  'projectTypes',
  'parties',
] as const;

export type LabelField = (typeof labelFields)[number];
export type Labels = Record<LabelField, string[]>;

const partyLabel = ({ role, name }: { role: PartyRole; name: string }) =>
  `${role}:${normalise(name).replace(/[()[\]【】〔〕]/g, '')}`;

const known = (value: string | null) => (value === null ? [] : [value]);

/** The province, the city in it and the county in that, as far as they are known. */
function regionsOf({ province, city, county }: Pick<Matchable, 'province' | 'city' | 'county'>) {
  if (province === null || city === null) return known(province);
  const inCity = `${province}/${city}`;
  return [province, inCity, ...known(county).map((name) => `${inCity}/${name}`)];
}

export function labelsOfNotice(notice: Omit<Matchable, 'title' | 'text'>): Labels {
  return {
    collection: [notice.collection],
    regions: regionsOf(notice),
    kinds: [notice.kind],
    workTypes: known(notice.workType),
    methods: known(notice.method),
    industries: known(notice.industry),
    qualifications: [...new Set(notice.qualifications)],
    stages: known(notice.stage),
    projectTypes: known(notice.projectType),
    parties: [...new Set(notice.parties.map(partyLabel))],
  };
}

/** The label filters that a query sets, each with the values that will do. */
export function labelsWanted(query: NoticeQuery): [LabelField, string[]][] {
  const wanted: Labels = {
    ...query,
    collection: [query.collection],
    parties: query.parties.map(partyLabel),
  };
  return labelFields
    .filter((field) => wanted[field].length > 0)
    .map((field) => [field, wanted[field]]);
}

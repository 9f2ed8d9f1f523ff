import { noSite, type FilledField, type FillGroup } from '@tw/contract-curation';
import { byFact, callKinds, factsWith, procurementKinds, valueAt, winKinds } from '@tw/vocabulary';
import type { LooseNotice } from '../catalogue/stored-notice';
import type { Tables } from '../storage/tables';

interface Rule {
  /** The groups that should state the field; every group, where absent. */
  among?: readonly FillGroup[];
  value(notice: LooseNotice): unknown;
}

const fillRules: Record<FilledField, Rule> = {
  publishedAt: { value: ({ publishedAt }) => publishedAt },
  ...byFact(factsWith('expectedIn'), ({ path, expectedIn }): Rule => ({
    among: expectedIn === 'all' ? undefined : expectedIn,
    value: ({ facts }) => valueAt(facts, path),
  })),
  contacts: {
    among: procurementKinds,
    value: ({ facts }) => facts.contacts.find(({ phone }) => phone),
  },
  qualifications: { among: callKinds, value: ({ facts }) => facts.requirements.qualifications[0] },
  candidates: { among: ['candidates'], value: ({ facts }) => facts.candidates[0] },
  winners: { among: winKinds, value: ({ facts }) => facts.awards[0] },
  award: { among: winKinds, value: ({ facts }) => facts.awardFen ?? facts.awardRate },
};

export const filledFields = Object.keys(fillRules) as FilledField[];

export const isExpected = (field: FilledField, group: FillGroup) =>
  fillRules[field].among?.includes(group) ?? true;

/** What a write adds to each count. A notice from several sites counts under the first by name. */
export function fillChanges(before: LooseNotice[], after: LooseNotice[]) {
  const changes = new Map<string, Tables['fieldFills']>();
  function count(notice: LooseNotice, step: 1 | -1) {
    const site = notice.sites.split(' ', 1)[0] || noSite;
    const grouping = notice.collection === 'notice' ? notice.kind : notice.collection;
    const filled = filledFields.filter(
      (field) => isExpected(field, grouping) && fillRules[field].value(notice) != null,
    );
    for (const field of ['any' as const, ...filled]) {
      const key = `${site} ${grouping} ${field}`;
      const change = changes.get(key) ?? { site, grouping, field, notices: 0 };
      change.notices += step;
      changes.set(key, change);
    }
  }
  for (const notice of before) count(notice, -1);
  for (const notice of after) count(notice, 1);
  return [...changes.values()].filter(({ notices }) => notices !== 0);
}

import { Tag } from '@tw/notice-screens';
import { Aside } from '@tw/ui';
import type { Fact } from '../facts/fact-list';
import type { Term } from './lot-terms';

/** Besides its own path, the names under which the reader cites a term. */
const alsoCitedAs: Partial<Record<Term['field'], string>> = {
  'requirements.demand': 'requirements.qualifications',
};

const longestShort = 20;

export function factOf(term: Term, isCall: boolean, lot?: string): Fact {
  const { field, label, text, clause, isChanged, isDoubtful, isOwn } = term;
  return {
    label,
    field,
    lot,
    evidence: {
      field: isChanged
        ? []
        : [...(isOwn || !lot ? [`lots.${field}`] : []), field, alsoCitedAs[field] ?? field],
      lot: isOwn ? lot : undefined,
    },
    value: text && isDoubtful ? <Tag tone="changed">{text}</Tag> : text,
    isWide: clause !== undefined || (text?.length ?? 0) > longestShort,
    after: isCall && isChanged && <Tag tone="changed">已变更</Tag>,
    below: clause && <Aside>{clause}</Aside>,
  };
}

import { endpoint } from '@tw/api';
import { readClauses, type TypedClauses } from '@tw/contract-curation';
import { useDebounced } from '@tw/ui';
import { termFields } from '@tw/vocabulary';
import { clauses } from './correction-form';

const { useQuery } = endpoint(readClauses).query({ provides: [] });

/** What the server makes of a clause as it is typed, which is what members' verdicts will rest on. */
export function ClauseReading({ name, words }: { name: keyof TypedClauses; words: string }) {
  const settled = useDebounced(words, 400);
  const { currentData } = useQuery({ [name]: settled });
  if (!currentData || settled !== words) return '正在识别…';
  const value = currentData[clauses[name]];
  if (value === null || ('type' in value && value.type === 'unread'))
    return '未能识别，会员会看到原话和“待核”';
  return `识别为：${termFields[`requirements.${clauses[name]}`].format(value)}`;
}

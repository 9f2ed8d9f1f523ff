import { partyLabels, type PartyRole } from '@tw/vocabulary';
import { KeywordInput } from '../words/keyword-input';
import type { FilterProps } from './filter-props';

/** The organisations that a query names in one role. */
export function PartyInput({ query, onChange, role }: FilterProps & { role: PartyRole }) {
  const others = query.parties.filter((party) => party.role !== role);
  return (
    <KeywordInput
      label={query.collection !== 'notice' && role === 'owner' ? '建设单位' : partyLabels[role]}
      placeholder="单位全称"
      value={query.parties.filter((party) => party.role === role).map(({ name }) => name)}
      onChange={(names) =>
        onChange({ ...query, parties: [...others, ...names.map((name) => ({ role, name }))] })
      }
    />
  );
}

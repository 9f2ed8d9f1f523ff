import { upgradeNeeded, useAppDispatch } from '@tw/api';
import { useRight } from '@tw/ui';
import { fitFilterLabels, type FitFilter as Level } from '@tw/vocabulary';
import { ChoiceMenu } from './choice-menu';
import { choicesOf } from './choices';
import type { FilterProps } from './filter-props';

const choices = choicesOf(
  ['possible', 'eligible', 'biddable'] as const,
  undefined,
  (fit) => fitFilterLabels[fit],
);

export function FitFilter({ query, onChange }: FilterProps) {
  const dispatch = useAppDispatch();
  const isAllowed = useRight('bidDesk');

  function choose([fit]: Level[]) {
    if (fit && !isAllowed) dispatch(upgradeNeeded({ lacking: 'bidDesk', level: null }));
    else onChange({ ...query, fit });
  }
  return (
    <ChoiceMenu
      single
      label="资质匹配"
      choices={choices}
      value={query.fit ? [query.fit] : []}
      onChange={choose}
    />
  );
}

import { Check } from '@tw/ui';
import {
  amountRange,
  boundsFault,
  describeRange,
  factFields,
  factRanges,
  rangedFacts,
  type RangeFilter,
} from '@tw/vocabulary';
import type { FilterProps } from './filter-props';
import { RangePopover, type Ends } from './range-popover';
import { useDictionaries } from './use-dictionaries';

/** What is typed, and how many of the query's own units that is. */
const wan = { name: '万元', size: 1_000_000 };

const plain = (typed: string) => typed.normalize('NFKC').replace(/[\s,]/g, '');

interface Props extends FilterProps {
  filter: RangeFilter;
  label?: string;
  unit: typeof wan;
  presets?: { label: string; ends: Ends }[];
}

function NumberFilter({ query, onChange, filter, label, unit, presets = [] }: Props) {
  const typed = (value: number | undefined) =>
    value === undefined ? '' : String(value / unit.size);
  function boundsOf(ends: Ends) {
    const [min, max] = ends.map((end) =>
      plain(end) === '' ? undefined : Math.round(Number(plain(end)) * unit.size),
    );
    return { [filter.min]: min, [filter.max]: max };
  }
  const faultOf = (ends: Ends) =>
    ends.every((end) => /^(\d{1,9}(\.\d*)?)?$/.test(plain(end)))
      ? (boundsFault(boundsOf(ends)) ?? null)
      : `请输入不超过 9 位的数字，单位为${unit.name}`;

  return (
    <RangePopover
      label={label ?? filter.label}
      summary={describeRange(query, filter)}
      type="text"
      endLabels={[`最低（${unit.name}）`, `最高（${unit.name}）`]}
      ends={[typed(query[filter.min]), typed(query[filter.max])]}
      presets={presets.filter(({ ends }) => !faultOf(ends))}
      faultOf={faultOf}
      onChange={(ends) => onChange({ ...query, ...boundsOf(ends) })}
    >
      <Check
        label={`包含${filter.label}未知的`}
        checked={query[filter.unknown] !== false}
        onChange={(included) => onChange({ ...query, [filter.unknown]: included })}
      />
    </RangePopover>
  );
}

export function AmountFilter(props: FilterProps) {
  const { item_amount: bands = [] } = useDictionaries(['item_amount']);
  const presets = bands.map(({ label, value }) => {
    const [from = '', to = ''] = value.split('-');
    return { label, ends: [from, to] satisfies Ends };
  });
  const label = props.query.collection === 'notice' ? '金额' : '投资额';
  return (
    <NumberFilter {...props} filter={amountRange} label={label} unit={wan} presets={presets} />
  );
}

/** A filter for each ranged fact. Where they are not `offered`, one that came with the address still shows. */
export const FactFilters = ({ offered, ...props }: FilterProps & { offered: boolean }) =>
  rangedFacts
    .filter((name) => offered || describeRange(props.query, factRanges[name]))
    .map((name) => {
      const field = factFields[name];
      const unit = field.type === 'count' ? { name: field.unit, size: 1 } : wan;
      return <NumberFilter key={name} {...props} filter={factRanges[name]} unit={unit} />;
    });

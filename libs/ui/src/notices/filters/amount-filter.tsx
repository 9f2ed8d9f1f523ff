import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import { describeAmounts } from '@tw/contract';
import { useDictionaries } from '../../dictionaries/use-dictionaries';
import type { FilterProps } from './filter-props';
import { RangePopover, type Ends } from './range-popover';

const fenPerWan = 1_000_000;

const plain = (typed: string) => typed.normalize('NFKC').replace(/[\s,]/g, '');
const toWan = (fen: number | undefined) => (fen === undefined ? '' : String(fen / fenPerWan));
const toFen = (wan: string) =>
  plain(wan) === '' ? undefined : Math.round(Number(plain(wan)) * fenPerWan);

function faultOf(ends: Ends) {
  if (!ends.every((end) => /^(\d{1,9}(\.\d*)?)?$/.test(plain(end))))
    return '请输入不超过 9 位的数字，单位为万元';
  const [min = 0, max = Infinity] = ends.map(toFen);
  return min > max ? '最低金额不能高于最高金额' : null;
}

export function AmountFilter({ query, onChange }: FilterProps) {
  const { item_amount: bands = [] } = useDictionaries(['item_amount']);
  const presets = bands.map(({ label, value }) => {
    const [from = '', to = ''] = value.split('-');
    return { label, ends: [from, to] satisfies Ends };
  });
  return (
    <RangePopover
      label={query.collection === 'notice' ? '金额' : '投资额'}
      summary={describeAmounts(query)}
      type="text"
      endLabels={['最低（万元）', '最高（万元）']}
      ends={[toWan(query.minAmountFen), toWan(query.maxAmountFen)]}
      presets={presets.filter(({ ends }) => !faultOf(ends))}
      faultOf={faultOf}
      onChange={([min, max]) =>
        onChange({ ...query, minAmountFen: toFen(min), maxAmountFen: toFen(max) })
      }
    >
      <FormControlLabel
        label="包含金额未知的"
        control={
          <Checkbox
            checked={query.includeUnknownAmount}
            onChange={(_event, includeUnknownAmount) =>
              onChange({ ...query, includeUnknownAmount })
            }
          />
        }
      />
    </RangePopover>
  );
}

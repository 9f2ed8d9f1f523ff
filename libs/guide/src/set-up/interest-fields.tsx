import Box from '@mui/material/Box';
import type { Interests } from '@tw/contract-subscriptions';
import { AreaPicker } from '@tw/notice-screens';
import { Aside, Check, Inline, Toggles, useViewer } from '@tw/ui';
import { industry, type Industry } from '@tw/vocabulary';

const wan = 1_000_000;

/** 400万 is where works must be tendered. Any other bound can be set in the subscription later. */
const sizes = {
  不限: [undefined, undefined],
  '≤400万': [undefined, 400 * wan],
  '≤3000万': [undefined, 3000 * wan],
  '≥400万': [400 * wan, undefined],
  '≥3000万': [3000 * wan, undefined],
} as const;
type Size = keyof typeof sizes;
const sizeNames = Object.keys(sizes) as Size[];

interface Props {
  value: Interests;
  onChange: (interests: Interests) => void;
  isQualified: boolean;
}

export function InterestFields({ value, onChange, isQualified }: Props) {
  const hasDesk = useViewer().rights.granted.includes('bidDesk');
  const change = (changes: Partial<Interests>) => onChange({ ...value, ...changes });
  const tick = (name: Industry, on: boolean) =>
    change({
      industries: industry.options.filter((one) =>
        one === name ? on : value.industries.includes(one),
      ),
    });
  const size = sizeNames.find(
    (name) => sizes[name][0] === value.minAmountFen && sizes[name][1] === value.maxAmountFen,
  );

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
      <Inline>
        <AreaPicker value={value.regions} onChange={(regions) => change({ regions })} />
        <Toggles
          label="项目规模"
          sx={{ '& button': { px: 0.75 } }}
          choices={Object.fromEntries(sizeNames.map((name) => [name, name]))}
          value={size ?? null}
          onChange={(name) => {
            const [minAmountFen, maxAmountFen] = sizes[name as Size];
            change({ minAmountFen, maxAmountFen });
          }}
        />
        {size !== '不限' && <Aside>没写金额的公告也会收到</Aside>}
      </Inline>
      <div role="group" aria-label="行业">
        {industry.options.map((name) => (
          <Check
            key={name}
            label={name}
            checked={value.industries.includes(name)}
            onChange={(on) => tick(name, on)}
          />
        ))}
      </div>
      {hasDesk && isQualified && (
        <Check
          label="不看资质不符的公告"
          checked={value.fit !== undefined}
          onChange={(on) => change({ fit: on ? 'possible' : undefined })}
        />
      )}
    </Box>
  );
}

import Box from '@mui/material/Box';
import { awardKinds } from '@tw/contract-exports';
import {
  AnyWordsInput,
  KeywordInput,
  NoticeFilters,
  NotWordsInput,
  PartyInput,
  PhoneFold,
  type FilterProps,
} from '@tw/notice-screens';
import type { NoticeKind } from '@tw/vocabulary';
import type { ReactNode } from 'react';

/** The keywords with two more fields beside them, above the usual filters. */
function Filters({
  children,
  kinds,
  ...props
}: FilterProps & { children: ReactNode; kinds?: NoticeKind[] }) {
  const { query, onChange } = props;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
      <Box
        sx={{
          display: 'grid',
          gap: 1.5,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(3, minmax(0, 1fr))' },
        }}
      >
        <KeywordInput
          label="关键词"
          placeholder="回车添加"
          value={query.keywords}
          onChange={(keywords) => onChange({ ...query, keywords })}
        />
        {children}
      </Box>
      <PhoneFold query={query}>
        <NoticeFilters {...props} kinds={kinds} />
      </PhoneFold>
    </Box>
  );
}

export const QueryFilters = (props: FilterProps) => (
  <Filters {...props}>
    <AnyWordsInput {...props} />
    <NotWordsInput {...props} />
  </Filters>
);

export const AwardFilters = (props: FilterProps) => (
  <Filters {...props} kinds={awardKinds}>
    <PartyInput {...props} role="winner" />
    <PartyInput {...props} role="owner" />
  </Filters>
);

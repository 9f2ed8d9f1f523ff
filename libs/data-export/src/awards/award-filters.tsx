import Box from '@mui/material/Box';
import { awardKinds } from '@tw/contract';
import { KeywordInput, NoticeFilters, PartyInput, type FilterProps } from '@tw/ui';

export function AwardFilters(props: FilterProps) {
  const { query, onChange } = props;
  return (
    <Box sx={{ display: 'grid', gap: 1.5 }}>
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
        <PartyInput {...props} role="winner" />
        <PartyInput {...props} role="owner" />
      </Box>
      <NoticeFilters {...props} kinds={awardKinds} />
    </Box>
  );
}

import Box from '@mui/material/Box';
import {
  AnyWordsInput,
  IgnoredPhrasesInput,
  NotWordsInput,
  PartyInput,
  QualificationInput,
  type FilterProps,
} from '@tw/notice-screens';
import { partyRole, type NoticeQuery } from '@tw/vocabulary';

export const countFurtherConditions = (query: NoticeQuery) =>
  [query.anyWords, query.notWords, query.qualifications, query.parties].filter(
    (list) => list.length > 0,
  ).length;

/** The conditions that are typed in, beyond the keywords. */
export function FurtherConditions(props: FilterProps) {
  const isNotice = props.query.collection === 'notice';
  const roles = isNotice ? partyRole.options : (['owner'] as const);
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: {
          xs: 'minmax(0, 1fr)',
          sm: 'repeat(2, minmax(0, 1fr))',
          lg: 'repeat(4, minmax(0, 1fr))',
        },
        gap: 1.5,
        mt: 2,
      }}
    >
      <AnyWordsInput {...props} />
      <NotWordsInput {...props} />
      <IgnoredPhrasesInput {...props} />
      {isNotice && <QualificationInput {...props} />}
      {roles.map((role) => (
        <PartyInput key={role} role={role} {...props} />
      ))}
    </Box>
  );
}

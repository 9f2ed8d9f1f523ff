import OutlinedFlag from '@mui/icons-material/OutlinedFlag';
import IconButton from '@mui/material/IconButton';
import { endpoint, toast } from '@tw/api';
import { reportFact } from '@tw/contract-curation';
import { createContext, use } from 'react';

const { useMutation: useReport } = endpoint(reportFact).mutation({});

/** The notice whose facts are shown. */
export const ReportedNotice = createContext(0);

/** For the element that holds a fact: with a mouse, its flag shows only while it is pointed at. */
export const showsFlag = {
  '@media (hover: hover)': { '&:not(:hover, :focus-within) [data-flag]': { opacity: 0 } },
};

export function ReportButton({
  field,
  label,
  lot,
}: {
  field: string;
  label: string;
  lot?: string;
}) {
  const id = use(ReportedNotice);
  const [send, { isLoading, isSuccess }] = useReport();
  const name = `${lot ?? ''}${label}有误，报告给平台`;

  async function report() {
    if (!(await send({ id, field, lot })).error) toast.success('已报告，平台核对后会通知您');
  }

  return (
    <IconButton
      data-flag
      title={name}
      aria-label={name}
      disabled={isLoading || isSuccess}
      onClick={() => void report()}
      sx={{ p: '4px', my: '-4px', color: 'text.disabled', displayPrint: 'none' }}
    >
      <OutlinedFlag sx={{ fontSize: 16 }} />
    </IconButton>
  );
}

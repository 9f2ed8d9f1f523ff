import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import type { Applicant } from '@tw/contract-services';
import { Aside } from '@tw/ui';
import { minuteMs } from '@tw/vocabulary';

/** Members add to a queue while staff look at it. */
export const liveQueue = { refetchOnMountOrArgChange: true, pollingInterval: minuteMs };

export const describeApplicant = ({ company, phone }: Applicant) =>
  [company, phone].filter(Boolean).join(' ');

export const applicantColumn = {
  title: '会员',
  cell: ({ applicant }: { applicant: Applicant }) => (
    <>
      {applicant.phone}
      <Aside>{applicant.company}</Aside>
    </>
  ),
};

interface Props {
  /** Labels by value. */
  views: Record<string, string>;
  value: string;
  onChange: (view: string) => void;
}

export function QueueTabs({ views, value, onChange }: Props) {
  return (
    <Box sx={{ borderBottom: 1, borderColor: 'divider' }}>
      <Tabs
        aria-label="状态"
        variant="scrollable"
        scrollButtons={false}
        value={value}
        onChange={(_, view: string) => onChange(view)}
      >
        {Object.entries(views).map(([view, label]) => (
          <Tab key={view} value={view} label={label} />
        ))}
      </Tabs>
    </Box>
  );
}

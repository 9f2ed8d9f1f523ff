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

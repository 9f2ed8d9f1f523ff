import { endpoint } from '@tw/api';
import {
  getLastExportEmail,
  orderReport,
  reportKindLabels,
  type OutputOf,
  type ReportSubject,
} from '@tw/contract';
import { useTracking } from '@tw/tracking';
import { useState } from 'react';

const { useQuery: useLastEmail } = endpoint(getLastExportEmail).query();
const { useMutation: useOrderReport } = endpoint(orderReport).mutation({
  invalidates: ['Reports', 'Orders'],
});

export type OnPlaced = (placed: OutputOf<typeof orderReport>) => void;

// `crypto.randomUUID` is missing where the site is served over plain HTTP.
const newRequestKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The key changes only after a success, so that trying again after a lost reply is not charged twice. */
export function useReportOrder(subject: ReportSubject, onPlaced: OnPlaced) {
  const track = useTracking();
  const [requestKey, setRequestKey] = useState(newRequestKey);
  const [title, setTitle] = useState('');
  const [mailed, setMailed] = useState(false);
  const [typedEmail, setEmail] = useState<string>();
  const lastEmail = useLastEmail(undefined, { skip: !mailed }).data?.email;
  const [order, { isLoading: placing }] = useOrderReport();
  const email = typedEmail ?? lastEmail ?? '';

  async function submit() {
    track.report(reportKindLabels[subject.kind], '生成报告');
    const { data } = await order({
      requestKey,
      subject,
      title: title.trim() || undefined,
      email: mailed ? email.trim() : null,
    });
    if (!data) return;
    setRequestKey(newRequestKey());
    onPlaced(data);
  }

  return { title, setTitle, mailed, setMailed, email, setEmail, placing, submit };
}

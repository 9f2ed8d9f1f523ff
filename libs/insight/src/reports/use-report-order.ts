import { endpoint } from '@tw/api';
import { orderReport, reportKindLabels, type ReportSubject } from '@tw/contract-reports';
import type { OnPlaced } from '@tw/file-screens';
import { useTracking } from '@tw/tracking';
import { useState } from 'react';

const { useMutation: useOrderReport } = endpoint(orderReport).mutation({
  invalidates: ['Reports', 'Orders'],
});

// `crypto.randomUUID` is missing where the site is served over plain HTTP.
const newRequestKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The key changes only after a success, so that trying again after a lost reply is not charged twice. */
export function useReportOrder(subject: ReportSubject, onPlaced: OnPlaced) {
  const track = useTracking();
  const [requestKey, setRequestKey] = useState(newRequestKey);
  const [title, setTitle] = useState('');
  const [order, { isLoading: placing }] = useOrderReport();

  async function submit(email: string | undefined) {
    track.report(reportKindLabels[subject.kind], '生成报告');
    const { data } = await order({
      requestKey,
      subject,
      title: title.trim() || undefined,
      email: email ?? null,
    });
    if (!data) return;
    setRequestKey(newRequestKey());
    onPlaced(data);
  }

  return { title, setTitle, placing, submit };
}

import { useAppDispatch } from '@tw/api';
import { useMemo } from 'react';
import { click, entrance, keywords, report } from './events';

/** Each returns at once and never throws, so it can sit at the start of any click handler. */
export function useTracking() {
  const dispatch = useAppDispatch();
  return useMemo(
    () => ({
      click: (buttonName: string, place?: string) => void dispatch(click(buttonName, place)),
      entrance: (pageTitle: string, place?: string) => void dispatch(entrance(pageTitle, place)),
      keywords: (monitorType: string, words: string[]) =>
        void dispatch(keywords(monitorType, words)),
      report: (reportName: string, place?: string) => void dispatch(report(reportName, place)),
    }),
    [dispatch],
  );
}

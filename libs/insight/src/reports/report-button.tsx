import { reportPath, type ReportSubject } from '@tw/contract-reports';
import { queryToParams } from '@tw/notice-screens';
import { ButtonLink, useHasPage } from '@tw/ui';

export function ReportButton({ subject }: { subject: ReportSubject }) {
  const path = reportPath(subject.kind);
  if (!useHasPage(path)) return null;
  const params =
    subject.kind === 'industry'
      ? queryToParams(subject.query)
      : `organisation=${subject.organisationId}`;
  return (
    <ButtonLink variant="outlined" to={`${path}?${params}`}>
      PDF 报告
    </ButtonLink>
  );
}

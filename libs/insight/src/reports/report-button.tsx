import Button from '@mui/material/Button';
import { reportPath, type ReportSubject } from '@tw/contract-reports';
import { queryToParams } from '@tw/notice-screens';
import { useHasPage } from '@tw/ui';
import { Link } from 'react-router';

export function ReportButton({ subject }: { subject: ReportSubject }) {
  const path = reportPath(subject.kind);
  if (!useHasPage(path)) return null;
  const params =
    subject.kind === 'industry'
      ? queryToParams(subject.query)
      : `organisation=${subject.organisationId}`;
  return (
    <Button variant="outlined" component={Link} to={`${path}?${params}`}>
      PDF 报告
    </Button>
  );
}

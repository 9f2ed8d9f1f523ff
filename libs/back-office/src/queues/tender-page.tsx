import Alert from '@mui/material/Alert';
import {
  getQueuedTender,
  labelAnswers,
  tenderFields,
  tenderTypeLabels,
  type Applicant,
  type TenderDetail,
} from '@tw/contract-services';
import { AnswerList, TenderChip } from '@tw/service-screens';
import { Aside, PageLayout, Panel, QueryState, useTabTitle } from '@tw/ui';
import { useParams } from 'react-router';
import { staffQuery } from '../staff-calls';
import { describeApplicant } from './queue';
import { Verdicts } from './verdicts';

const useTender = staffQuery(getQueuedTender);

/** Each answer, and under one that an amendment changes, what is published. */
function comparedAnswers({ type, amending, answers, published }: TenderDetail) {
  return tenderFields(type, amending).flatMap((field) => {
    const [now, before] = [answers, published ?? answers].map(
      (given) => labelAnswers([field], given)[0]?.value,
    );
    if (now === before || field.name === 'change')
      return now ? { label: field.label, value: now } : [];
    const value = (
      <>
        <mark>{now ?? '（已删除）'}</mark>
        <Aside>原为：{before ?? '（未填写）'}</Aside>
      </>
    );
    return { label: field.label, value };
  });
}

function Review({ tender }: { tender: TenderDetail & { applicant: Applicant } }) {
  const { project, type, applicant, reason, answers, status } = tender;
  useTabTitle(project);
  return (
    <PageLayout
      narrow
      title={project}
      description={`${tenderTypeLabels[type]} · ${describeApplicant(applicant)}`}
      actions={<TenderChip tender={tender} />}
    >
      {reason && <Alert severity="warning">原因：{reason}</Alert>}
      {status === 'submitted' && answers.buyer !== applicant.company && (
        <Alert severity="info">招标单位与会员登记的企业不同，请核实会员是否有权代为发布。</Alert>
      )}
      <Panel title="发布内容" actions={<Verdicts tender={tender} />}>
        <AnswerList answers={comparedAnswers(tender)} />
      </Panel>
    </PageLayout>
  );
}

export default function TenderPage() {
  const query = useTender({ id: Number(useParams().id) }, { refetchOnMountOrArgChange: true });
  return <QueryState query={query}>{(tender) => <Review tender={tender} />}</QueryState>;
}

import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { heldName, type CompanyInfo } from '@tw/contract';
import type { CompanyRecord } from '@tw/contract-subscriptions';
import { formatDay, Inline, Panel } from '@tw/ui';
import { Form } from '@tw/ui/forms';
import { formatMoney, type HeldQualification } from '@tw/vocabulary';
import { lookUp } from './name-step';
import { TickList } from './tick-list';
import { useConfirmation } from './use-confirmation';

interface Props {
  company: CompanyInfo;
  record: CompanyRecord;
  onFound: (record: CompanyRecord) => void;
  onBack: () => void;
  onDone: () => void;
}

const describeWin = ({ publishedAt, shared, job }: CompanyRecord['wins'][number]) =>
  [
    publishedAt !== null && `${formatDay(publishedAt)} 公告`,
    job.kind,
    shared ? '联合体，金额请自行补填' : job.amountFen !== null && formatMoney(job.amountFen),
  ]
    .filter(Boolean)
    .join(' · ');

function summaryOf({ known, alike, qualifications, wins }: CompanyRecord) {
  const later = '可以先按行业和地区订阅，之后在“企业管理”里从 Excel 粘贴资质。';
  if (!known && alike.length > 0) return '没有完全相同的名称。是下面的某一家吗？';
  if (!known) return `还没有收录这家企业。${later}`;
  if (qualifications.length === 0) return `找到 ${wins.length} 条中标记录，没有收录资质。${later}`;
  return `找到 ${qualifications.length} 项资质、${wins.length} 条中标记录。公开记录可能不全，请核对；缺的可在“企业管理”里补上。`;
}

export function ConfirmStep({ company, record, onFound, onBack, onDone }: Props) {
  const { form, hasDesk, hasLapsed } = useConfirmation(company, record, onDone);
  const held = company.qualifications.map(heldName);

  function noteOn(one: HeldQualification) {
    if (held.includes(heldName(one))) return '已登记，保持不变';
    if (hasLapsed(one)) return `记录中已于 ${one.expiresOn} 到期，已延续的请勾选`;
    return one.expiresOn && `有效期至 ${one.expiresOn}`;
  }

  async function choose(name: string) {
    const found = await form.attempt(lookUp, { name });
    if (found) onFound(found);
  }

  const hasAlike = record.alike.length > 0;
  const buttons = (
    <>
      <Button
        type="submit"
        variant={hasAlike ? 'outlined' : 'contained'}
        autoFocus={!hasAlike}
        loading={form.busy}
      >
        {record.known ? '确认，下一步' : '就用这个名称'}
      </Button>
      <Button color="secondary" onClick={onBack}>
        重新输入
      </Button>
    </>
  );

  return (
    <Panel title={record.name}>
      <Form sticky form={form} actions={buttons}>
        <Typography color="textSecondary">{summaryOf(record)}</Typography>
        {hasAlike && (
          <Inline>
            {record.alike.map((name, at) => (
              <Button
                key={name}
                variant="outlined"
                autoFocus={at === 0}
                onClick={() => void choose(name)}
              >
                {name}
              </Button>
            ))}
          </Inline>
        )}
        <TickList
          {...form.bind('qualifications')}
          inBulk
          label="资质"
          rows={record.qualifications.map((one) => ({
            key: heldName(one),
            title: `${one.name} ${one.grade ?? ''}`,
            detail: noteOn(one),
            disabled: held.includes(heldName(one)),
          }))}
        />
        <TickList
          {...form.bind('wins')}
          inBulk
          label={
            hasDesk
              ? '中标记录（记为业绩，竣工日期请之后补填）'
              : '中标记录（开通投标工作台后可记为业绩）'
          }
          rows={record.wins.map((win) => ({
            key: win.job.name,
            title: win.job.name,
            detail: describeWin(win),
            disabled: !hasDesk,
          }))}
        />
        {company.name && company.name !== record.name && (
          <Typography color="warning">
            企业名称将从“{company.name}”改为“{record.name}”。
          </Typography>
        )}
      </Form>
    </Panel>
  );
}

import Typography from '@mui/material/Typography';
import { type NoticeContent, type NoticeDetail } from '@tw/contract';
import { OrganisationActions } from '@tw/notice-screens';
import { Panel } from '@tw/ui';
import { regionName } from '../region-name';
import { FactList, known, type Fact } from './fact-list';

export function FactsPanel({
  notice: { collection },
  content,
}: {
  notice: NoticeDetail;
  content: NoticeContent;
}) {
  const { facts, evidence, corrected } = content;
  const isTender = collection === 'notice';

  const party = (label: string, field: 'buyer' | 'agent'): Fact => {
    const name = facts[field];
    const role = field === 'buyer' ? 'owner' : 'agent';
    return {
      label,
      field,
      value: name,
      after: name && <OrganisationActions name={name} role={role} />,
    };
  };

  const shown = known([
    party(isTender ? '招标人' : '项目单位', 'buyer'),
    party('代理机构', 'agent'),
    { label: isTender ? '项目编号' : '项目代码', field: 'projectNo', value: facts.projectNo },
    { label: '地区', field: 'region', value: regionName(facts) },
    { label: '招标方式', field: 'method', value: isTender && facts.method },
    { label: '行业', field: 'industry', value: facts.industry },
    { label: '类别', field: 'workType', value: isTender && facts.workType },
  ]);
  if (shown.length === 0) return null;

  const hint = [
    evidence.length > 0 && '点击带虚线的内容可查看依据',
    corrected.length > 0 && '部分信息已由平台更正',
  ];
  return (
    <Panel
      title="基本信息"
      actions={
        <Typography variant="caption" sx={{ color: 'text.secondary' }}>
          {hint.filter(Boolean).join('；')}
        </Typography>
      }
    >
      <FactList facts={shown} columns={2} />
    </Panel>
  );
}

import Box from '@mui/material/Box';
import type { NoticeFit } from '@tw/contract-bid-desk';
import { Aside, type SlotProps } from '@tw/ui';
import { gateLabels, type GateFinding } from '@tw/vocabulary';
import type { ReactNode } from 'react';
import { CheckLine, FindingList } from './finding-list';

type Cite = SlotProps['noticeAnswer']['cite'];

const mostNamed = 3;

function Row({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Box
      role="group"
      aria-label={label}
      sx={{
        display: 'grid',
        gridTemplateColumns: { sm: '7.6em minmax(0, 1fr)' },
        gap: '0 0.5rem',
        py: 1,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ color: 'text.secondary' }}>{label}</Box>
      <Box sx={{ display: 'grid', gap: 0.5 }}>{children}</Box>
    </Box>
  );
}

const Clause = ({ children }: { children: ReactNode }) => (
  <Box sx={{ typography: 'caption', color: 'text.secondary' }}>{children}</Box>
);

function Serving({ gate, result, serving }: GateFinding) {
  if (serving.length === 0) return null;
  const verb = result !== 'met' ? '最接近' : gate === 'pastWork' ? '可用业绩' : '可派';
  const more = serving.length > mostNamed ? `等 ${serving.length} 个` : '';
  return <strong>{`${verb}：${serving.slice(0, mostNamed).join('、')}${more}`}</strong>;
}

interface Props {
  lot: NoticeFit['lots'][number];
  /** The notice's sentences on qualifications. */
  clauses: string[];
  cite: Cite;
}

/** A lot's demands clause by clause: what is asked, what the company has, and the notice's words. */
export function GateList({ lot: { names, reason, finding, findings }, clauses, cite }: Props) {
  const [name] = names;
  const labelsOf = (wanted: GateFinding['result']) =>
    findings.flatMap(({ gate, result }) => (result === wanted ? gateLabels[gate] : [])).join('、');
  const [waived, unstated] = [labelsOf('waived'), labelsOf('unstated')];
  const consortium = cite('requirements.consortiumAllowed', name);
  return (
    <div>
      <Row label="资质要求">
        {finding ? (
          <FindingList finding={finding} isBlank={reason === 'nothingHeld'} />
        ) : (
          '未读到，请查看原文或招标文件'
        )}
        <Clause>{cite('requirements.demand', name, clauses.join('；'))}</Clause>
      </Row>
      {findings
        .filter(({ result }) => result !== 'waived' && result !== 'unstated')
        .map((one) => (
          <Row key={one.gate} label={gateLabels[one.gate]}>
            <Serving {...one} />
            {one.checks.map((check, at) => (
              <CheckLine key={at} {...check} />
            ))}
            {one.checks.length === 0 && (
              <CheckLine result="unknown" asks="未读到" has="请查看原文或招标文件" />
            )}
            <Clause>{cite(`requirements.${one.gate}`, name)}</Clause>
          </Row>
        ))}
      {consortium && <Row label="联合体">{consortium}</Row>}
      {waived && <Row label="无要求">{waived}</Row>}
      {unstated && <Aside>未读到：{unstated}。招标文件可能另有要求。</Aside>}
    </div>
  );
}

import { grouped, nameCertificate, type Qualification, type Requirements } from '@tw/contract';
import { Panel } from '@tw/ui';
import type { ReactNode } from 'react';
import { FactList, known } from './fact-list';

/** One line for each qualification that is needed, with its alternatives. */
function needed(qualifications: Qualification[]) {
  const groups = grouped(qualifications, ({ group }) => group);
  return [...groups].map(([group, alternatives], at) => (
    <strong key={group} style={{ display: 'block', fontWeight: 600 }}>
      {at > 0 && '且 '}
      {alternatives.map(nameCertificate).join('，或 ')}
    </strong>
  ));
}

export function RequirementsPanel({ requirements }: { requirements: Requirements }) {
  const { qualifications, consortiumAllowed } = requirements;
  const fact = (label: string, name: keyof Requirements, value: ReactNode) => ({
    label,
    value,
    field: `requirements.${name}`,
  });
  const facts = known([
    fact('企业资质', 'qualifications', qualifications.length > 0 && needed(qualifications)),
    fact(
      '联合体',
      'consortiumAllowed',
      consortiumAllowed !== null && (consortiumAllowed ? '接受' : '不接受'),
    ),
    fact('项目负责人', 'projectManager', requirements.projectManager),
    fact('安全许可', 'safetyLicence', requirements.safetyLicence),
    fact('业绩', 'pastWork', requirements.pastWork),
    fact('本地备案', 'localRegistration', requirements.localRegistration),
  ]);
  if (facts.length === 0) return null;

  return (
    <Panel title="投标资格">
      <FactList facts={facts} />
    </Panel>
  );
}

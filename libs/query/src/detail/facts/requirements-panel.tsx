import type { Qualification, Requirements } from '@tw/contract';
import { Panel } from '@tw/ui';
import type { ReactNode } from 'react';
import { FactList, known } from './fact-list';

const named = ({ name, grade }: Qualification) => (grade ? `${name} ${grade}` : name);

/** One line for each qualification that is needed, with its alternatives. */
function needed(qualifications: Qualification[]) {
  const groups = [...new Set(qualifications.map(({ group }) => group))];
  return groups.map((group, at) => (
    <strong key={group} style={{ display: 'block', fontWeight: 600 }}>
      {at > 0 && '且 '}
      {qualifications
        .filter((one) => one.group === group)
        .map(named)
        .join('，或 ')}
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

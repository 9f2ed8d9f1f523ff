import type { CompanyInfo } from '@tw/contract';
import type { Interests } from '@tw/contract-subscriptions';
import { Loading, Panel, QueryState } from '@tw/ui';
import { useState } from 'react';
import { useGuess, useProposals } from './calls';
import { InterestFields } from './interest-fields';
import { ProposalForm } from './proposal-form';

interface Props {
  company: CompanyInfo;
  onBack?: () => void;
}

interface ChoicesProps extends Props {
  interests: Interests;
  onChange: (interests: Interests) => void;
}

function Choices({ interests, onChange, company, onBack }: ChoicesProps) {
  const proposals = useProposals(interests);
  const isQualified = company.qualifications.length > 0;
  return (
    <>
      <Panel title="地区、规模和行业">
        <InterestFields value={interests} onChange={onChange} isQualified={isQualified} />
      </Panel>
      <Panel>
        <QueryState query={proposals}>
          {(found) => <ProposalForm {...found} isStale={!proposals.currentData} onBack={onBack} />}
        </QueryState>
      </Panel>
    </>
  );
}

export function SubscribeStep(props: Props) {
  const guess = useGuess(undefined, { refetchOnMountOrArgChange: true });
  const [chosen, choose] = useState<Interests | null>(null);
  // A guess that is in the cache was made before the company was confirmed.
  if (guess.isFetching && !chosen) return <Loading />;
  return (
    <QueryState query={guess}>
      {(guessed) => <Choices {...props} interests={chosen ?? guessed} onChange={choose} />}
    </QueryState>
  );
}

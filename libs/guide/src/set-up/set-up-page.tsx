import Step from '@mui/material/Step';
import StepLabel from '@mui/material/StepLabel';
import Stepper from '@mui/material/Stepper';
import { endpoint } from '@tw/api';
import { getCompanyInfo } from '@tw/contract';
import type { CompanyRecord } from '@tw/contract-subscriptions';
import { PageLayout, QueryState, useViewer } from '@tw/ui';
import { useState } from 'react';
import { ConfirmStep } from './confirm-step';
import { NameStep } from './name-step';
import { SubscribeStep } from './subscribe-step';

const { useQuery: useCompany } = endpoint(getCompanyInfo).query({ provides: ['Company'] });

const stepLabels = { name: '企业名称', confirm: '确认资质和业绩', subscribe: '选择订阅' };

type Progress = { at: 'name' } | { at: 'confirm'; record: CompanyRecord } | { at: 'subscribe' };

export default function SetUpPage() {
  const company = useCompany();
  // Only a main account may change the company, so a sub-account goes straight to its subscriptions.
  const isMain = useViewer().user.accountType === '10';
  const [progress, goTo] = useState<Progress>({ at: isMain ? 'name' : 'subscribe' });
  const restart = () => goTo({ at: 'name' });
  const goOn = () => goTo({ at: 'subscribe' });
  const confirm = (record: CompanyRecord) => goTo({ at: 'confirm', record });

  return (
    <PageLayout title="快速设置" description="从企业名称开始，找到适合您的招标和对手。" narrow>
      {isMain && (
        <Stepper alternativeLabel activeStep={Object.keys(stepLabels).indexOf(progress.at)}>
          {Object.values(stepLabels).map((label) => (
            <Step key={label}>
              <StepLabel>{label}</StepLabel>
            </Step>
          ))}
        </Stepper>
      )}
      <QueryState query={company}>
        {(stored) => {
          if (progress.at === 'subscribe')
            return <SubscribeStep company={stored} onBack={isMain ? restart : undefined} />;
          if (progress.at === 'name')
            return <NameStep name={stored.name} onFound={confirm} onSkip={goOn} />;
          return (
            <ConfirmStep
              key={progress.record.name}
              company={stored}
              record={progress.record}
              onFound={confirm}
              onBack={restart}
              onDone={goOn}
            />
          );
        }}
      </QueryState>
    </PageLayout>
  );
}

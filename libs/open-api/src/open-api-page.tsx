import { Locked, PageLayout, Panel, useRight } from '@tw/ui';
import { useState } from 'react';
import { KeysPanel } from './keys-panel';
import { ReferencePanel } from './reference-panel';
import { UsagePanel } from './usage-panel';
import type { NewKey } from './use-keys';

export default function OpenApiPage() {
  const entitled = useRight('api');
  const [newKey, setNewKey] = useState<NewKey | null>(null);

  return (
    <PageLayout narrow title="开放 API" description="把公告、项目和企业数据接入您自己的系统">
      {!entitled && (
        <Panel>
          <Locked lacking="api" />
        </Panel>
      )}
      <KeysPanel entitled={entitled} newKey={newKey} onNewKey={setNewKey} />
      {entitled && <UsagePanel />}
      <ReferencePanel secret={newKey?.secret} />
    </PageLayout>
  );
}

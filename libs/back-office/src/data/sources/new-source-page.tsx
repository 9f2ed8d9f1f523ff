import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { paths, sitemap } from '@tw/contract';
import { addSite, type Detection, detectSite, type SourceTrial } from '@tw/contract-intake';
import { PageLayout, Panel } from '@tw/ui';
import { Fields, Form, useForm } from '@tw/ui/forms';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { staffAction } from '../../staff-calls';
import { labelField, provinceField, readingField, termsOfUse } from './source-fields';
import { runTrial, TrialPanels } from './trial-panels';

const detect = endpoint(detectSite).action([]);
const add = staffAction(addSite);

interface Props {
  found: NonNullable<Detection['found']>;
  onTrial: (trial: SourceTrial | undefined) => void;
  onAdded: () => void;
}

function AddPanel({ found, onTrial, onAdded }: Props) {
  const initial = { ...found, enabled: true };
  const form = useForm({ action: add, initial, done: '已添加', onDone: onAdded });
  const [showsRules, setShowsRules] = useState(false);
  const { province, reading } = form.values;
  const rules = showsRules ? (
    <Button onClick={async () => onTrial(await form.attempt(runTrial, { province, reading }))}>
      试运行
    </Button>
  ) : (
    <Button onClick={() => setShowsRules(true)}>调整读取规则</Button>
  );
  return (
    <Panel title="添加为来源">
      <Form form={form} submitLabel="添加" actions={rules}>
        <Fields
          form={form}
          of={[
            { ...labelField, half: true },
            { ...provinceField, half: true },
            showsRules && readingField,
            { name: 'enabled', label: '添加后立即启用', kind: 'switch', hint: termsOfUse },
          ]}
        />
      </Form>
    </Panel>
  );
}

export default function NewSourcePage() {
  const navigate = useNavigate();
  const [detection, setDetection] = useState<Detection>();
  const form = useForm({ action: detect, initial: { url: '' }, onDone: setDetection });
  const found = detection?.found;

  function leave() {
    setDetection(undefined);
    form.set('url', '');
    void navigate(paths.officeSources);
  }

  return (
    <PageLayout
      title={sitemap.officeNewSource.title}
      description="粘贴某个栏目列表第一页的网址。识别只读取几个页面，不保存任何内容。"
    >
      <Panel>
        <Form form={form} submitLabel="识别">
          <Fields
            form={form}
            of={[{ name: 'url', label: '列表页网址', required: true, inputMode: 'url' }]}
          />
        </Form>
      </Panel>
      {detection && <TrialPanels trial={detection} />}
      {found && (
        <AddPanel
          key={found.reading}
          found={found}
          onTrial={(trial) => trial && setDetection({ ...trial, found })}
          onAdded={leave}
        />
      )}
    </PageLayout>
  );
}

import Button from '@mui/material/Button';
import { paths } from '@tw/contract';
import {
  getSourceSettings,
  removeSource,
  type SourceTrial,
  type StoredSource,
  updateSource,
} from '@tw/contract-intake';
import { PageLayout, Panel, QueryState } from '@tw/ui';
import { ConfirmButton, Fields, Form, useForm } from '@tw/ui/forms';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { staffAction, staffQuery } from '../../staff-calls';
import { DayCountsPanel, OwedPanel } from './owed-panels';
import { labelField, provinceField, readingField } from './source-fields';
import { runTrial, TrialPanels } from './trial-panels';

const useSettings = staffQuery(getSourceSettings);
const update = staffAction(updateSource);
const remove = staffAction(removeSource);

function Settings({ source }: { source: StoredSource }) {
  const { name, label, place, takesProvince } = source;
  const navigate = useNavigate();
  const form = useForm({
    action: update,
    initial: source,
    record: source,
    stays: true,
    done: '已保存',
  });
  const [trial, setTrial] = useState<SourceTrial | 'running'>();
  const isSite = source.reading !== null;

  async function tryOut() {
    const { province, reading } = form.values;
    setTrial('running');
    setTrial(await form.attempt(runTrial, { name, province, reading }));
  }

  const removing = (
    <ConfirmButton
      danger
      label="删除"
      action={remove}
      input={{ name }}
      onDone={() => navigate(paths.officeSources)}
    >
      不再读取“{label}”，已入库的公告不受影响。
    </ConfirmButton>
  );
  const trying = (
    <Button variant="outlined" loading={trial === 'running'} onClick={tryOut}>
      试运行
    </Button>
  );
  return (
    <PageLayout title={label} description={place} actions={removing}>
      <OwedPanel name={name} />
      <Panel>
        <Form form={form} submitLabel="保存" actions={trying}>
          <Fields
            form={form}
            of={[
              { ...labelField, half: takesProvince },
              takesProvince && { ...provinceField, half: true },
              {
                name: 'everyMinutes',
                label: '采集间隔（分钟）',
                kind: 'number',
                required: true,
                half: true,
              },
              {
                name: 'quietHours',
                label: '多久没有新公告就提醒（小时）',
                kind: 'number',
                required: true,
                half: true,
              },
              isSite && {
                name: 'delaySeconds',
                label: '请求间隔（秒）',
                kind: 'number',
                required: true,
                half: true,
              },
              isSite && {
                name: 'contact',
                label: '联系方式',
                nullable: true,
                half: true,
                hint: '邮箱或网址，随每次请求告知对方网站',
              },
              isSite && readingField,
            ]}
          />
        </Form>
      </Panel>
      {typeof trial === 'object' && <TrialPanels trial={trial} />}
      {isSite && <DayCountsPanel name={name} />}
    </PageLayout>
  );
}

export default function SourcePage() {
  const query = useSettings({ name: useParams().name ?? '' });
  return <QueryState query={query}>{(source) => <Settings source={source} />}</QueryState>;
}

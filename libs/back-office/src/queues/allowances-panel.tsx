import { serviceNames } from '@tw/contract';
import { serviceKind, setServiceAllowance, type LevelAllowance } from '@tw/contract-services';
import { AllowanceTable } from '@tw/service-screens';
import { FormButton, Panel } from '@tw/ui';
import { staffAction } from '../staff-calls';

const useSetAllowance = staffAction(setServiceAllowance, 'ServiceRequests');

const fields = serviceKind.options.map(
  (name) =>
    ({ name, label: serviceNames[name], kind: 'number', required: true, half: true }) as const,
);

export function AllowancesPanel() {
  const setAllowance = useSetAllowance();
  const edit = ({ levelId, levelName, allowance }: LevelAllowance) => (
    <FormButton
      label="编辑"
      title={`${levelName}每年的服务次数`}
      submitLabel="保存"
      initial={allowance}
      fields={fields}
      record={{ allowance }}
      onSubmit={(changed, seen) => setAllowance({ levelId, allowance: changed, seen })}
    />
  );
  return (
    <Panel flush title="各等级每年的服务次数">
      <AllowanceTable last={{ title: '操作', cell: edit }} />
    </Panel>
  );
}

import { serviceNames } from '@tw/contract';
import { serviceKind, setServiceAllowance, type LevelAllowance } from '@tw/contract-services';
import { AllowanceTable } from '@tw/service-screens';
import { Panel } from '@tw/ui';
import { FormButton } from '@tw/ui/forms';
import { staffAction } from '../staff-calls';

const setAllowance = staffAction(setServiceAllowance, 'ServiceRequests');

const fields = serviceKind.options.map(
  (name) =>
    ({ name, label: serviceNames[name], kind: 'number', required: true, half: true }) as const,
);

export function AllowancesPanel() {
  const edit = ({ levelId, levelName, allowance }: LevelAllowance) => (
    <FormButton
      label="编辑"
      title={`${levelName}每年的服务次数`}
      submitLabel="保存"
      initial={allowance}
      fields={fields}
      record={{ allowance }}
      action={setAllowance}
      toInput={(changed) => ({ levelId, allowance: changed })}
    />
  );
  return (
    <Panel flush title="各等级每年的服务次数">
      <AllowanceTable last={{ title: '操作', cell: edit }} />
    </Panel>
  );
}

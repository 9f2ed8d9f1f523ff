import { endpoint } from '@tw/api';
import { addPeriodProvince } from '@tw/contract';
import { formatDay } from '@tw/ui';
import { FormDialog } from '@tw/ui/forms';
import { provinces, shortProvince } from '@tw/vocabulary';
import { provinceWords } from '../levels/level-words';
import { usePeriods } from './period-calls';

const add = endpoint(addPeriodProvince).action(['Membership', 'Viewer']);

interface Props {
  /** The period in use, where absent. */
  grantId?: number;
  province?: string;
  onClose: () => void;
}

export default function AddProvinceDialog({ grantId, province = '', onClose }: Props) {
  const period = usePeriods().data?.find((held) => held.grantId === (grantId ?? held.grantId));
  if (!period) return null;
  const { levelName, areaNames, freeSlots, endTime } = period;
  const open = provinces.filter((name) => !areaNames?.includes(name));

  return (
    <FormDialog
      title="添加服务省份"
      submitLabel="添加"
      done="已添加"
      action={add}
      initial={{ province, grantId: period.grantId }}
      fields={[
        {
          name: 'province',
          label: '省份',
          kind: 'choice',
          choices: Object.fromEntries(open.map((name) => [name, shortProvince(name)])),
          required: true,
        },
      ]}
      onClose={onClose}
    >
      您的{levelName}（{provinceWords(areaNames)}，{formatDay(endTime)} 到期）还有 {freeSlots}{' '}
      个省份名额。添加不另收费，添加后不能更换。
    </FormDialog>
  );
}

import { formatDay, FormDialog } from '@tw/ui';
import { provinces, shortProvince } from '@tw/vocabulary';
import { provinceWords } from '../levels/level-words';
import { useAddProvince, usePeriods } from './period-calls';

interface Props {
  /** The period in use, where absent. */
  grantId?: number;
  province?: string;
  onClose: () => void;
}

export default function AddProvinceDialog({ grantId, province = '', onClose }: Props) {
  const add = useAddProvince();
  const period = usePeriods().data?.find((held) => held.grantId === (grantId ?? held.grantId));
  if (!period) return null;
  const { levelName, areaNames, freeSlots, endTime } = period;
  const open = provinces.filter((name) => !areaNames?.includes(name));

  return (
    <FormDialog
      title="添加服务省份"
      submitLabel="添加"
      done="已添加"
      initial={{ province }}
      fields={[
        {
          name: 'province',
          label: '省份',
          kind: 'choice',
          choices: Object.fromEntries(open.map((name) => [name, shortProvince(name)])),
          required: true,
        },
      ]}
      onSubmit={(chosen) => add({ ...chosen, grantId: period.grantId })}
      onClose={onClose}
    >
      您的{levelName}（{provinceWords(areaNames)}，{formatDay(endTime)} 到期）还有 {freeSlots}{' '}
      个省份名额。添加不另收费，添加后不能更换。
    </FormDialog>
  );
}

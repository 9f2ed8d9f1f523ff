import Box from '@mui/material/Box';
import type { ServicePeriod } from '@tw/contract';
import { giveLevel, takeBackGift } from '@tw/contract-office';
import { DataTable, Empty, formatDay, Panel, StatusChip, type Column } from '@tw/ui';
import { ConfirmButton, FormButton } from '@tw/ui/forms';
import { provinces, shortProvince } from '@tw/vocabulary';
import { staffAction } from '../../staff-calls';
import { useLevels } from '../levels/use-levels';
import type { Member } from './member-calls';

const give = staffAction(giveLevel);
const takeBack = staffAction(takeBackGift);

const provinceChoices = Object.fromEntries(provinces.map((name) => [name, shortProvince(name)]));
const blank = { levelId: '', days: 30, provinces: [] as string[], reason: '' };

const columns: Column<ServicePeriod>[] = [
  { title: '等级', cell: ({ levelName }) => levelName },
  {
    title: '状态',
    cell: ({ status }) =>
      status === '01' ? <StatusChip label="使用中" tone="good" /> : <StatusChip label="待生效" />,
  },
  { title: '开始', cell: ({ startTime }) => formatDay(startTime) },
  { title: '结束', cell: ({ endTime }) => formatDay(endTime) },
  {
    title: '省份',
    wraps: true,
    cell: ({ areaNames }) => areaNames?.map(shortProvince).join('、') ?? '全国',
  },
];

function GiveButton({ userId }: { userId: number }) {
  const paid = useLevels().data?.filter(({ rank }) => rank > 0) ?? [];

  const levels = Object.fromEntries(paid.map(({ id, name }) => [id, name]));
  const mostProvinces = (levelId: string) =>
    paid.find(({ id }) => String(id) === levelId)?.rights.provinces;

  return (
    <FormButton
      label="赠送等级"
      done="已赠送"
      initial={blank}
      fields={({ levelId }) => [
        {
          name: 'levelId',
          label: '等级',
          kind: 'choice',
          choices: levels,
          required: true,
          half: true,
        },
        { name: 'days', label: '天数', kind: 'number', required: true, half: true },
        Boolean(mostProvinces(levelId)) && {
          name: 'provinces',
          label: '服务省份',
          kind: 'choices',
          choices: provinceChoices,
          hint: `最多 ${mostProvinces(levelId)} 个，不选则为全国`,
        },
        { name: 'reason', label: '赠送原因', hint: '记入操作日志', required: true },
      ]}
      action={give}
      toInput={(gift) => ({ ...gift, userId, levelId: Number(gift.levelId) })}
    />
  );
}

export function PeriodsPanel({
  member: { userId, mainAccountId, status, periods, gifts },
}: {
  member: Member;
}) {
  const mayGet = mainAccountId === null && status !== 'closed';
  return (
    <Panel flush title="服务期" actions={mayGet && <GiveButton userId={userId} />}>
      {periods.length > 0 ? (
        <DataTable
          label="服务期"
          rows={periods}
          rowKey={({ startTime }) => startTime}
          columns={columns}
        />
      ) : (
        <Empty title="没有生效中的付费等级" />
      )}
      {gifts.map(({ key, levelName, days, grantedAt }) => (
        <Box key={key} sx={{ px: 2, py: 0.75, borderTop: 1, borderColor: 'divider' }}>
          {formatDay(grantedAt)} 赠送了 {days} 天{levelName}{' '}
          <ConfirmButton
            danger
            label="收回"
            done="已收回"
            action={takeBack}
            input={{ userId, key }}
          >
            这笔赠送还没用完的天数将立即失效。
          </ConfirmButton>
        </Box>
      ))}
    </Panel>
  );
}

import { describeLimit, levelLimits, limitWords, periodUnits } from '@tw/contract';
import { updateLevel, type EditedLevel } from '@tw/contract-office';
import { Aside, DataTable, PageLayout, Panel, QueryState, type Column } from '@tw/ui';
import { type Field, FormButton } from '@tw/ui/forms';
import { formatPrice, rightLabels, type Limit } from '@tw/vocabulary';
import { staffAction } from '../../staff-calls';
import { useLevels } from './use-levels';

const update = staffAction(updateLevel, 'Membership', 'Viewer');

type Values = Omit<EditedLevel, 'rights'> & EditedLevel['rights'];

const mayBeUnlimited: Limit[] = ['provinces', 'historyDays', 'fullNoticesPerDay'];

const limitField = (name: Limit): Field<Values> => ({
  name,
  label: limitWords[name].label + (name === 'historyDays' ? '（天）' : ''),
  kind: 'number',
  half: true,
  ...(mayBeUnlimited.includes(name) ? { hint: '留空为不限' } : { required: true }),
});

const saleFields: Field<Values>[] = [
  { name: 'priceFen', label: '价格（元）', kind: 'yuan', required: true, half: true },
  { name: 'timeRange', label: '时长', kind: 'number', required: true, half: true },
  {
    name: 'unit',
    label: '时长单位',
    kind: 'choice',
    choices: { year: '年', month: '月' },
    half: true,
  },
];

/** The registered user is not sold, and its rights hold in every province. */
const fieldsOf = ({ rank }: Values): Field<Values>[] => [
  { name: 'name', label: '名称', required: true, half: true },
  ...(rank > 0 ? saleFields : []),
  ...levelLimits.filter((limit) => rank > 0 || limit !== 'provinces').map(limitField),
  { name: 'granted', label: '功能', kind: 'choices', choices: rightLabels },
];

function EditButton({ level: record }: { level: EditedLevel }) {
  const { rights, ...level } = record;
  return (
    <FormButton
      wide
      label="编辑"
      title={`编辑${level.name}`}
      submitLabel="保存"
      initial={{ ...level, ...rights }}
      record={record}
      fields={fieldsOf}
      action={update}
      toInput={({ id, name, priceFen, timeRange, unit, rank: _, ...rights }) => ({
        id,
        name,
        priceFen,
        timeRange,
        unit,
        rights,
      })}
    />
  );
}

function columnsOf(levels: EditedLevel[]): Column<EditedLevel>[] {
  const added = (level: EditedLevel) =>
    level.rights.granted.filter(
      (right) => !levels[levels.indexOf(level) - 1]?.rights.granted.includes(right),
    );
  return [
    { title: '等级', cell: ({ name }) => name },
    {
      title: '价格',
      align: 'right',
      cell: ({ rank, priceFen, timeRange, unit }) =>
        rank === 0 ? (
          '免费'
        ) : (
          <>
            {formatPrice(priceFen)}
            <Aside>
              {timeRange} {periodUnits[unit].label}
            </Aside>
          </>
        ),
    },
    ...levelLimits.map((limit) => ({
      title: limitWords[limit].label,
      cell: ({ rights }: EditedLevel) => describeLimit(rights, limit),
    })),
    {
      title: '比上一行多出的功能',
      wraps: true,
      cell: (level) =>
        added(level)
          .map((right) => rightLabels[right])
          .join('、') || null,
    },
    { title: '操作', align: 'right', cell: (level) => <EditButton level={level} /> },
  ];
}

export default function LevelsPage() {
  const ladder = useLevels();
  return (
    <PageLayout
      title="等级与价格"
      description="权益一经保存即对该等级的所有会员生效；价格和时长只影响之后的订单。较高的等级不能比较低的少任何权益。"
    >
      <Panel flush>
        <QueryState query={ladder}>
          {(levels) => (
            <DataTable
              label="等级"
              rows={levels}
              rowKey={({ id }) => id}
              columns={columnsOf(levels)}
            />
          )}
        </QueryState>
      </Panel>
    </PageLayout>
  );
}

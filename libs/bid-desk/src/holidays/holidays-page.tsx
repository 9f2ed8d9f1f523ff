import Box from '@mui/material/Box';
import { endpoint } from '@tw/api';
import {
  formatDayRanges,
  listHolidayYears,
  removeHolidayYear,
  saveHolidayYear,
  type HolidayYear,
  type HolidayYearDraft,
} from '@tw/contract-bid-desk';
import { Aside, PageLayout, Panel, QueryState } from '@tw/ui';
import { ConfirmButton, type Field, FormButton } from '@tw/ui/forms';

const { useQuery: useYears } = endpoint(listHolidayYears).query({ provides: ['Office'] });
const save = endpoint(saveHolidayYear).action(['Office', 'BidCards']);
const remove = endpoint(removeHolidayYear).action(['Office', 'BidCards']);

const sourceLabels = { builtIn: '内置', operator: '已录入', missing: '未录入' };

const fields: Field<HolidayYearDraft>[] = [
  {
    name: 'holidays',
    label: '放假日期',
    kind: 'lines',
    required: true,
    hint: '用逗号或换行分隔，如：1月1日至3日，4月5日',
  },
  { name: 'workdays', label: '调休上班日期', kind: 'lines', hint: '需要上班的周六、周日' },
];

function YearPanel({ year, source, ...days }: HolidayYear) {
  const holidays = formatDayRanges(days.holidays, year);
  const workdays = formatDayRanges(days.workdays, year);

  const actions = (
    <>
      <FormButton
        label={source === 'missing' ? '录入' : '修改'}
        title={`${year} 年节假日`}
        variant={source === 'missing' ? 'contained' : undefined}
        initial={{ year, holidays, workdays }}
        fields={fields}
        submitLabel="保存"
        record={{ year, holidays, workdays }}
        action={save}
      />
      {source === 'operator' && (
        <ConfirmButton danger label="删除" action={remove} input={{ year }}>
          删除后改用内置的 {year} 年节假日；没有内置的，推算的日期会标为“估计”。
        </ConfirmButton>
      )}
    </>
  );

  return (
    <Panel title={`${year} 年（${sourceLabels[source]}）`} actions={actions}>
      {source === 'missing' ? (
        '国务院办公厅公布放假安排后请录入。在此之前，这一年按工作日推算的日期只扣除周末，并标为“估计”。'
      ) : (
        <>
          <Aside>放假</Aside>
          <Box sx={{ mb: 1 }}>{holidays}</Box>
          <Aside>调休上班</Aside>
          {workdays || '无'}
        </>
      )}
    </Panel>
  );
}

export default function HolidaysPage() {
  const query = useYears();
  return (
    <PageLayout
      narrow
      title="节假日"
      description="投标看板按这里的工作日推算期限、安排提醒；各品牌共用"
    >
      <QueryState query={query}>
        {(years) => years.map((year) => <YearPanel key={year.year} {...year} />)}
      </QueryState>
    </PageLayout>
  );
}

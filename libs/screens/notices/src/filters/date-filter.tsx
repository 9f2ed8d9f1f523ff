import { useNow } from '@tw/ui';
import { day, dayMs, describeDates, shanghaiDay } from '@tw/vocabulary';
import type { FilterProps } from './filter-props';
import { RangePopover, type Ends } from './range-popover';

const periods = { 今天: 1, 近3天: 3, 近7天: 7, 近30天: 30, 近90天: 90, 近1年: 365 };

function faultOf([from, to]: Ends) {
  if ([from, to].some((end) => end !== '' && !day.safeParse(end).success))
    return '请输入正确的日期';
  return from && to && from > to ? '开始日期不能晚于结束日期' : null;
}

export function DateFilter({ query, onChange }: FilterProps) {
  const now = useNow();
  const ends: Ends = [query.publishedFrom ?? '', query.publishedTo ?? ''];
  const presets = Object.entries(periods).map(([label, days]) => ({
    label,
    ends: [shanghaiDay(now - (days - 1) * dayMs), ''] satisfies Ends,
  }));
  return (
    <RangePopover
      label="发布时间"
      summary={
        presets.find((preset) => String(preset.ends) === String(ends))?.label ??
        describeDates(query)
      }
      type="date"
      endLabels={['开始日期', '结束日期']}
      ends={ends}
      presets={presets}
      faultOf={faultOf}
      onChange={([from, to]) =>
        onChange({ ...query, publishedFrom: from || undefined, publishedTo: to || undefined })
      }
    />
  );
}

import { paths, pathWith } from '@tw/contract';
import { type SourceCondition, type SourceHealth } from '@tw/contract-intake';
import { Aside, type Column, formatMinute, StatusChip, TextLink, type Tone } from '@tw/ui';
import { SourceActions } from './source-actions';

const conditions: Record<SourceCondition, { label: string; tone: Tone }> = {
  off: { label: '已停用', tone: 'plain' },
  starting: { label: '首次采集', tone: 'waiting' },
  healthy: { label: '正常', tone: 'good' },
  troubled: { label: '有问题', tone: 'waiting' },
  stalled: { label: '已中断', tone: 'bad' },
  quiet: { label: '久无新公告', tone: 'bad' },
};

const moment = (at: number | null) => (at === null ? '—' : formatMinute(at));

const describeOwed = ({ pages, lists }: SourceHealth['owed']) =>
  `待补 ${[pages && `${pages} 条正文`, lists && `${lists} 个列表`].filter(Boolean).join('、')}`;

function nextRunOf({ condition, running, nextRunAt }: SourceHealth) {
  if (running) return '正在运行';
  if (condition === 'off') return '—';
  return nextRunAt === 0 ? '即将开始' : formatMinute(nextRunAt);
}

export const sourceColumns: Column<SourceHealth>[] = [
  {
    title: '来源',
    wraps: true,
    cell: ({ label, place }) => (
      <>
        {label}
        <Aside>{place}</Aside>
      </>
    ),
  },
  {
    title: '状况',
    wraps: true,
    cell: ({ name, condition, fault, owed }) => (
      <>
        <StatusChip {...conditions[condition]} /> {fault?.summary}
        {fault && <Aside>{fault.detail}</Aside>}
        {owed.pages + owed.lists > 0 && (
          <TextLink to={pathWith(paths.officeSource, name)}>{describeOwed(owed)}</TextLink>
        )}
      </>
    ),
  },
  {
    title: '最近有新公告',
    cell: ({ lastNewAt, quietHours }) => (
      <>
        {moment(lastNewAt)}
        <Aside>超过 {quietHours} 小时提醒</Aside>
      </>
    ),
  },
  {
    title: '最近完成',
    cell: ({ lastSuccessAt, lastRunAt }) => (
      <>
        {moment(lastSuccessAt)}
        {lastRunAt !== lastSuccessAt && <Aside>尝试于 {moment(lastRunAt)}</Aside>}
      </>
    ),
  },
  {
    title: '下次运行',
    cell: (source) => (
      <>
        {nextRunOf(source)}
        <Aside>每 {source.everyMinutes} 分钟</Aside>
      </>
    ),
  },
  { title: '操作', align: 'right', cell: (source) => <SourceActions source={source} /> },
];

import { call, edit, forAdministrators, forSupport, memberLevel } from '@tw/contract';
import { fen, id, requiredLine, rights } from '@tw/vocabulary';
import { z } from 'zod';

const within = (name: string, least: number, most: number) => {
  const fault = `${name}须为 ${least} 到 ${most} 的整数`;
  return z.number(fault).int(fault).min(least, fault).max(most, fault);
};

const levelDraft = z.object({
  id,
  name: requiredLine('等级名称', 20),
  priceFen: z.number('请填写价格').pipe(fen.max(100_000_000, '价格不能超过 100 万元')),
  timeRange: within('时长', 1, 36),
  unit: memberLevel.shape.unit,
  rights: rights.extend({
    subscriptions: within('订阅数量', 0, 1000),
    provinces: within('服务省份', 1, 34).nullable(),
    historyDays: within('历史公告天数', 1, 36_500).nullable(),
    fullNoticesPerDay: within('每日公告全文', 0, 100_000).nullable(),
    exportRowsPerDay: within('每日导出', 0, 1_000_000),
    reportsPerMonth: within('每月报告', 0, 1000),
    subAccounts: within('子账号', 0, 1000),
  }),
});

const editedLevel = levelDraft.extend({ rank: z.number().int(), priceFen: fen, rights });
export type EditedLevel = z.output<typeof editedLevel>;

export const listLevels = call({
  ...forSupport,
  method: 'GET',
  path: '/workbench/backend/levels',
  summary: "The brand's levels, from the registered user upwards",
  output: z.array(editedLevel),
});

export const updateLevel = edit({
  ...forAdministrators,
  method: 'PUT',
  path: '/workbench/backend/levels/{id}',
  audit: 'level.update',
  summary: "Changes a level's name, price, period and rights; none may offer less than a lower one",
  input: levelDraft,
  merges: { lists: { granted: String } },
});

import { levelChoice, periodUnits } from '@tw/contract';
import type { Goods } from '@tw/server-billing';
import { Refusal } from '@tw/server-platform';
import { shortProvince } from '@tw/vocabulary';
import type { z } from 'zod';
import { daysOf, type Level } from '../levels/level';
import type { LevelsRepository } from '../levels/levels.repository';
import type { Periods } from '../periods/periods';

type LevelChoice = z.output<typeof levelChoice>;

interface LevelItem {
  levelId: number;
  days: number;
  provinces: string[] | null;
}

const inWords = (provinces: readonly string[]) => provinces.map(shortProvince).join('、');

export function provincesFor(
  { name, rights }: Level,
  chosen: readonly string[],
  kept: readonly string[] = [],
) {
  if (rights.provinces === null) return null;
  const distinct = [...new Set([...kept, ...chosen])];
  if (distinct.length === 0) throw new Refusal('badInput', `请选择${name}的服务省份`);
  if (distinct.length > Math.max(rights.provinces, kept.length)) {
    const including = kept.length > 0 ? `，其中包括升级后保留的${inWords(kept)}` : '';
    throw new Refusal('badInput', `${name}最多可选 ${rights.provinces} 个省份${including}`);
  }
  return distinct;
}

export async function levelOnSale(levels: LevelsRepository, brand: string, levelId: number) {
  const [, ...onSale] = await levels.of(brand);
  const level = onSale.find(({ id }) => id === levelId);
  if (!level) throw new Refusal('notFound', '没有这个会员等级，请刷新后重试');
  return level;
}

export const createLevelGoods = (
  levels: LevelsRepository,
  periods: Periods,
): Goods<LevelChoice, LevelItem> => ({
  kind: 'level',
  choice: levelChoice,
  async quote({ brand, accountId, staffRoles }, choice) {
    if (staffRoles.length > 0) throw new Refusal('conflict', '员工账号已有全部权限，无需购买');
    const level = await levelOnSale(levels, brand, choice.upgradeId);
    const provinces = provincesFor(level, choice.provinces, await periods.keptOn(accountId, level));
    const period = `${level.timeRange} ${periodUnits[level.unit].label}`;
    return {
      title: level.name,
      description: `${period} · ${provinces ? inWords(provinces) : '全国'}`,
      amountFen: level.priceFen,
      item: { levelId: level.id, days: daysOf(level), provinces },
    };
  },
  fulfil: ({ orderNo, accountId, item }) => periods.grant({ ...item, accountId, key: orderNo }),
  revoke: ({ orderNo }) => periods.revoke(orderNo),
});

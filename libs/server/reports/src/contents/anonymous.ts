import type { MarketAnalysis } from '@tw/contract-insight';
import type { Portrait } from '@tw/server-insight';
import type { Block, Contents } from './blocks';

const anonymityNote = '样例的数字是真实的，单位名称、公告标题和公告的链接已隐去。';

const withoutLink = (block: Block): Block =>
  block.type === 'table' ? { ...block, rows: block.rows.map(({ cells }) => ({ cells })) } : block;

/** A linked notice would give away the names. */
export const asSample = ({ title, scope, chapters }: Contents): Contents => ({
  title,
  scope: `${scope}\n${anonymityNote}`,
  chapters: chapters.map((chapter) => ({ ...chapter, blocks: chapter.blocks.map(withoutLink) })),
});

const withoutTitle = <Row extends { title: string }>(row: Row) => ({
  ...row,
  title: '（样例不显示标题）',
});

/** An organisation has the same alias throughout one report. */
function createAliases() {
  const aliases = new Map<string, string>();
  function aliasOf(name: string) {
    const alias = aliases.get(name) ?? `单位 ${aliases.size + 1}`;
    aliases.set(name, alias);
    return alias;
  }
  const renamed = <Row extends { name: string }>(row: Row) => ({ ...row, name: aliasOf(row.name) });
  return { aliasOf, renamed };
}

export function anonymousMarket(market: MarketAnalysis): MarketAnalysis {
  const { renamed } = createAliases();
  return {
    ...market,
    winners: market.winners.map(renamed),
    owners: market.owners.map(renamed),
    agents: market.agents.map(renamed),
    discounts: { ...market.discounts, deepest: market.discounts.deepest.map(withoutTitle) },
  };
}

export function anonymousPortrait({ profile, relations, deals }: Portrait): Portrait {
  const { aliasOf, renamed } = createAliases();
  return {
    profile: {
      ...renamed(profile),
      sides: profile.sides.map((side) => ({
        ...side,
        counterparts: side.counterparts.map(renamed),
      })),
    },
    relations: relations.map(renamed),
    deals: deals.map((deal) => ({
      ...withoutTitle(deal),
      counterparts: deal.counterparts.map(aliasOf),
    })),
  };
}

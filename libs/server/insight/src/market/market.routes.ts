import {
  analyseMarket,
  listMarketPart,
  listMarketProducts,
  rankMarket,
} from '@tw/contract-insight';
import { route } from '@tw/server-platform';
import type { Search } from '@tw/server-search';
import type { Markets } from './markets';

export const marketRoutes = (markets: Markets, search: Search) => [
  route(analyseMarket, ({ input, viewer }) => markets.analyse(input, viewer)),
  route(rankMarket, ({ input, viewer }) => markets.rankings(input, viewer)),
  route(listMarketPart, ({ input, viewer }) => markets.listPart(input, viewer)),
  route(listMarketProducts, () =>
    search.tradeTree
      .flatMap(({ children }) => children)
      .flatMap(({ name: trade, children }) => children.map((name) => ({ trade, name }))),
  ),
];

import { analyseMarket, listMarketProducts, rankMarket } from '@tw/contract';
import { route } from '@tw/server-platform';
import { createMarkets, type Dependencies } from './markets';

export function marketRoutes(dependencies: Dependencies) {
  const markets = createMarkets(dependencies);
  return [
    route(analyseMarket, ({ input, viewer }) => markets.analyse(input, viewer)),
    route(rankMarket, ({ input, viewer }) => markets.rank(input, viewer)),
    route(listMarketProducts, () =>
      dependencies.search.tradeTree
        .flatMap(({ children }) => children)
        .flatMap(({ name: trade, children }) => children.map((name) => ({ trade, name }))),
    ),
  ];
}

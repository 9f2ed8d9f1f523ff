import type { HistorySlice } from '@tw/contract-insight';
import { isDecided, meetingsOf, shortlistsOf, type Contest } from './contests';
import { counterpartsIn, dealsOf } from './deals';
import { latestFirst, names, type Dossier, type DossierNotice } from './dossier';
import { tiesOf } from './relations';

type Selector = (dossier: Dossier, slice: HistorySlice) => DossierNotice[];

const listsAndResults = ({ lists, results }: Contest) => [...lists, ...results];
const fits = (wanted: string | undefined, key: string | null) =>
  wanted === undefined || wanted === (key ?? '');

const selectors: Record<HistorySlice['basis'], Selector> = {
  named: ({ id, projects }, { side }) => projects.flat().filter((one) => names(one, id, side)),
  deals: (dossier, { side, month, region, industry, other }) =>
    dealsOf(dossier, side)
      .filter(
        (deal) =>
          fits(month, deal.month) && fits(region, deal.region) && fits(industry, deal.industry),
      )
      .filter((deal) => !other || counterpartsIn(deal, side).some(({ id }) => id === other))
      .map(({ notice }) => notice),
  listed: (dossier) => shortlistsOf(dossier).flatMap(({ lists }) => lists),
  decided: (dossier) => shortlistsOf(dossier).filter(isDecided).flatMap(listsAndResults),
  met: (dossier, { other }) => meetingsOf(dossier, other).flatMap(listsAndResults),
  related: (dossier, { other, relation }) =>
    tiesOf(dossier)
      .filter((tie) => tie.other.id === other && tie.relation === relation)
      .map(({ notice }) => notice),
};

/** The ids of the notices behind a figure, latest first, chosen by the rules that made the figure. */
export const noticesBehind = (dossier: Dossier, slice: HistorySlice) =>
  [...new Set(selectors[slice.basis](dossier, slice))].sort(latestFirst).map(({ id }) => id);

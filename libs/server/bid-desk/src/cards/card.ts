import { openBidStages, type DepositRecord } from '@tw/contract-bid-desk';
import type { Selectable } from 'kysely';
import type { Tables } from '../bid-desk.migrations';
import type { Entered } from '../entered/entered';
import type { Proceedings } from './proceedings';

export interface Card extends Omit<
  Selectable<Tables['bidCards']>,
  'course' | 'entered' | 'deposits'
> {
  proceedings: Proceedings;
  entered: Entered;
  deposits: DepositRecord[];
}

export const isOpen = ({ stage }: Pick<Card, 'stage'>) => openBidStages.includes(stage);

export const nameOfCard = ({ proceedings, lot }: Card) =>
  lot === null ? proceedings.title : `${proceedings.title}（${lot}）`;

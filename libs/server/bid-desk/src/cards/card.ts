import { openBidStages, type DepositRecord } from '@tw/contract-bid-desk';
import type { Selectable } from 'kysely';
import type { Tables } from '../bid-desk.migrations';
import type { Entered } from '../entered/entered';
import type { Course } from './course';

export interface Card extends Omit<
  Selectable<Tables['bidCards']>,
  'course' | 'entered' | 'deposits'
> {
  course: Course;
  entered: Entered;
  deposits: DepositRecord[];
}

export const isOpen = ({ stage }: Pick<Card, 'stage'>) => openBidStages.includes(stage);

export const nameOfCard = ({ course, lot }: Card) =>
  lot === null ? course.title : `${course.title}（${lot}）`;

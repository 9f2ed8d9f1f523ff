import type { Thread } from '@tw/server-notices';
import { biddableKinds, type BidLot, type NoticeKind } from '@tw/vocabulary';

export interface Step {
  id: number;
  kind: NoticeKind;
  publishedAt: number | null;
  round: number;
  /** The candidates or the winners of the card's lots. */
  firms: string[];
}

/** What a card keeps of its notices: enough to be shown without them, and to tell what has changed. */
export interface Proceedings {
  call: Pick<Step, 'id' | 'kind' | 'publishedAt'>;
  title: string;
  buyer: string | null;
  /** Absent from a card that has not been saved since gates were judged. */
  province?: string | null;
  city?: string | null;
  round: number;
  /** Today's terms of each of the card's lots. At least one. */
  lots: BidLot[];
  /** Of all these lots together. */
  budgetFen: number | null;
  /** The card is for several lots, each with a result of its own. */
  severalLots: boolean;
  decided: boolean;
  withdrawn: boolean;
  steps: Step[];
}

export function proceedingsOf(thread: Thread, lot: string | null): Proceedings {
  const { call, round, terms, budgetFen, decided, lots } = thread;
  return {
    call: { id: call.id, kind: call.kind, publishedAt: call.publishedAt },
    title: call.title,
    buyer: call.facts.buyer,
    province: call.facts.province,
    city: call.facts.city,
    round,
    lots: terms,
    budgetFen,
    severalLots: lot === null && lots.length > 1,
    decided,
    withdrawn: false,
    steps: thread.steps.map(({ notice: { id, kind, publishedAt }, round, firms }) => ({
      id,
      kind,
      publishedAt,
      round,
      firms,
    })),
  };
}

export const stepsOf = ({ steps }: Proceedings, round: number, ...kinds: NoticeKind[]) =>
  steps.filter((step) => step.round === round && kinds.includes(step.kind));

export const resultsOf = (proceedings: Proceedings, round: number) =>
  stepsOf(proceedings, round, 'award', 'contract', 'failed');

export const takesBids = ({ call, decided }: Thread) =>
  !decided && biddableKinds.includes(call.kind);

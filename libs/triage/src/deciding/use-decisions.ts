import { endpoint, toast, type Tag } from '@tw/api';
import type { OutputOf } from '@tw/contract';
import {
  decideTriage,
  undoTriage,
  type TriageItem,
  type TriageRow,
  type TriageVerdict,
} from '@tw/contract-triage';
import { distinct } from '@tw/vocabulary';
import { useRef, useState } from 'react';

const atOnce = { invalidates: ['BidCards', 'Triage'] satisfies Tag[] };
const { useMutation: useDecide } = endpoint(decideTriage).mutation(atOnce);
const { useMutation: useUndo } = endpoint(undoTriage).mutation(atOnce);
/** Rows that leave the view are hidden here, and the next pulse loads the list: once for a run of keys. */
const { useMutation: useSendAway } = endpoint(decideTriage).mutation({ invalidates: ['BidCards'] });

const doneWords = { follow: '已跟进', assign: '已指派', drop: '已放弃', reopen: '已放回' };

export interface Choice extends TriageItem {
  row: TriageRow;
}

export const choiceOf = (row: TriageRow): Choice => ({
  row,
  noticeId: row.calls[0].id,
  seen: row.version,
});

/** A decision that the server left, since a colleague's came first or it cannot be made. */
export interface Left {
  verdict: TriageVerdict;
  row: TriageRow;
  item: OutputOf<typeof decideTriage>['left'][number];
}

interface Step {
  words: string;
  rows: TriageRow[];
  /** Known once the server has answered. */
  decisionIds: number[];
}

/** Sends decisions and undos in the order of the keys, without making the member wait for them. */
export function useDecisions() {
  const [sendAtOnce] = useDecide();
  const [sendAway] = useSendAway();
  const [sendUndo] = useUndo();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [steps, setSteps] = useState<Step[]>([]);
  const [left, setLeft] = useState<Left[]>([]);
  /** Rows that are on their way to another view, as they were when they were decided. */
  const [leaving, setLeaving] = useState<TriageRow[]>([]);

  const inTurn = (work: () => Promise<unknown>) => void (queue.current = queue.current.then(work));
  const stay = (rows: TriageRow[]) => setLeaving((all) => all.filter((row) => !rows.includes(row)));

  function decide(verdict: TriageVerdict, choices: Choice[], gone: TriageRow[]) {
    const rows = choices.map(({ row }) => row);
    const wordsFor = (count: number) => `${doneWords[verdict.action]} ${count} 个项目`;
    const step: Step = { words: wordsFor(rows.length), rows, decisionIds: [] };
    setSteps((all) => [...all, step]);
    setLeaving((all) => [...all, ...gone]);
    const send = gone.length > 0 ? sendAway : sendAtOnce;
    inTurn(async () => {
      const { data } = await send({ verdict, items: choices.map(({ row: _, ...item }) => item) });
      step.decisionIds = data?.decisionIds ?? [];
      step.words = wordsFor(step.decisionIds.length);
      const refused = choices.flatMap(({ row, noticeId }) => {
        const item = data?.left.find((one) => one.noticeId === noticeId);
        return item ? { verdict, row, item } : [];
      });
      stay(data ? refused.map(({ row }) => row) : rows);
      setLeft((all) => [...all, ...refused]);
      setSteps((all) => all.filter((one) => one !== step || one.decisionIds.length > 0));
    });
  }

  /** Gives the row to return to. */
  function undo() {
    const step = steps.at(-1);
    if (!step) return;
    setSteps((all) => all.filter((one) => one !== step));
    stay(step.rows);
    inTurn(async () => {
      if (step.decisionIds.length === 0) return;
      const { data } = await sendUndo({ decisionIds: step.decisionIds });
      if (!data) return setSteps((all) => [...all, step]);
      if (data.kept.length === 0) return toast.success('已撤销');
      toast.warning(`${data.kept.length} 个项目未能撤销：${distinct(data.kept).join('；')}`);
    });
    return step.rows[0];
  }

  const dismiss = (some: Left[]) => setLeft((all) => all.filter((one) => !some.includes(one)));

  return {
    decide,
    undo,
    lastWords: steps.at(-1)?.words,
    isLeaving: ({ projectId, version }: TriageRow) =>
      leaving.some((row) => row.projectId === projectId && row.version === version),
    left,
    dismiss,
    overrule(one: Left) {
      const { noticeId, lot, seen } = one.item;
      dismiss([one]);
      if (seen !== null) decide(one.verdict, [{ row: one.row, noticeId, lot, seen }], []);
    },
  };
}

export type Decisions = ReturnType<typeof useDecisions>;

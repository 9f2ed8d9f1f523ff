import {
  dropReason,
  type DropReason,
  type TriageRow,
  type TriageState,
  type TriageVerdict,
} from '@tw/contract-triage';
import { useShortcut } from '@tw/notice-screens';
import { useState } from 'react';
import type { Question } from './deciding/asking-dialog';
import { choiceOf, useDecisions } from './deciding/use-decisions';
import { sortBy, sorted, sortNames, type Sort } from './list/sorts';
import { useCursor } from './list/use-cursor';

const stateAfter: Record<TriageVerdict['action'], TriageState> = {
  follow: 'followed',
  assign: 'followed',
  drop: 'dropped',
  reopen: 'pending',
};

/** What the page shows of the rows, and all that a key or a button does to them. */
export function useBoard(all: TriageRow[]) {
  const [view, setView] = useState<TriageState>('pending');
  const [sort, setSort] = useState(sortBy('date'));
  const [sourceId, setSourceId] = useState<number | null>(null);
  const [asking, setAsking] = useState<{ question: Question; rows: TriageRow[] } | null>(null);
  const decisions = useDecisions();
  const present = sorted(all, sort).filter((row) => !decisions.isLeaving(row));
  const isIn = (state: TriageState) => (row: TriageRow) =>
    row.state === state &&
    (sourceId === null || state === 'dropped' || row.subscriptionIds.includes(sourceId));
  const cursor = useCursor(present, isIn(view));
  // A dialog decides the rows as they were when it opened, so that a colleague's decision meanwhile is noticed.
  const targets = asking?.rows ?? cursor.targets;

  function decide(verdict: TriageVerdict) {
    setAsking(null);
    if (targets.length === 0) return;
    const next = stateAfter[verdict.action];
    const gone = targets.filter(({ state }) => next !== view && state === view);
    decisions.decide(verdict, targets.map(choiceOf), gone);
    cursor.untick();
    if (next !== view) cursor.leave(targets);
  }

  const ask = (question: Question) =>
    setAsking(targets.length > 0 ? { question, rows: targets } : null);
  const drop = (reason: DropReason) =>
    reason === 'other' ? ask('note') : decide({ action: 'drop', reason });

  const follow = { key: 'f', label: '跟进', run: () => decide({ action: 'follow' }) };
  const assign = { key: 'a', label: '指派', run: () => ask('assignee') };
  const commands = {
    pending: [follow, assign, { key: 'd', label: '放弃', run: () => ask('reason') }],
    followed: [assign],
    dropped: [
      { key: 'r', label: '放回待筛', run: () => decide({ action: 'reopen' }) },
      follow,
      assign,
    ],
  }[view];

  function undo() {
    const row = decisions.undo();
    if (row) cursor.show(row.projectId);
  }

  function reorder(next: Sort) {
    setSort(next);
    cursor.show(undefined);
  }

  function restart() {
    cursor.show(undefined);
    cursor.untick();
  }

  useShortcut((key, { repeat }) => {
    const moves: Record<string, () => unknown> = {
      j: () => cursor.moveTo(cursor.at + 1),
      k: () => cursor.moveTo(cursor.at - 1),
      x() {
        if (cursor.current) cursor.toggle(cursor.current);
        cursor.moveTo(cursor.at + 1);
      },
    };
    const reason = view === 'pending' && dropReason.options[Number(key) - 1];
    const acts: Record<string, (() => unknown) | undefined> = {
      ...Object.fromEntries(commands.map((command) => [command.key, command.run])),
      ...(reason && { [key]: () => drop(reason) }),
      z: undo,
      v: cursor.toggleAll,
      escape: cursor.untick,
      s: () => reorder(sortBy(sortNames[sortNames.indexOf(sort.by) + 1] ?? 'date')),
    };
    // A key that is held down moves on, but decides only once.
    const act = moves[key] ?? (repeat ? undefined : acts[key]);
    act?.();
    return !!act;
  }, asking === null);

  return {
    ...{ view, sort, sourceId, asking, cursor, decisions, commands },
    ...{ decide, drop, undo, reorder },
    countOf: (state: TriageState) => present.filter(isIn(state)).length,
    stopAsking: () => setAsking(null),
    showView(next: TriageState) {
      setView(next);
      restart();
    },
    showSource(id: number | null) {
      setSourceId(id);
      restart();
    },
  };
}

export type Board = ReturnType<typeof useBoard>;

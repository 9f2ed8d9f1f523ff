import { fireEvent, waitFor } from '@testing-library/react';
import { getNotice, paths } from '@tw/contract';
import {
  decideTriage,
  getTriagePulse,
  listTriage,
  lookAtTriage,
  undoTriage,
} from '@tw/contract-triage';
import { describePages, mockWorkbench } from '@tw/ui/testing';
import { triage } from '.';

// jsdom lays nothing out.
Element.prototype.scrollIntoView = () => undefined;

const server = mockWorkbench();
const { page } = describePages(server, triage);

const call = (id, title, amountFen) => ({
  ...{
    id,
    title,
    amountFen,
    publishedAt: 10 - id,
    province: '江苏省',
    city: '南京市',
    county: '玄武区',
  },
  ...{ buyer: null, fit: null, status: 'open', nextDeadline: null, bidsCloseAt: null },
  ...{ lotCount: 1, doubtful: [], amended: false, round: 1, periodDays: 90 },
});
const row = (...calls) => ({ projectId: calls[0].id, state: 'pending', version: 'v', calls });
const li = { userId: 2, name: '小李' };

page(paths.triage, {
  loads: [
    [
      listTriage,
      {
        team: [li],
        rows: [
          { ...row(call(1, '水厂一标段', 3e8), call(4, '水厂二标段', 1e8)), lookerIds: [2] },
          row(call(2, '码头工程', null)),
          row(call(3, '学校工程', 9e8)),
        ],
      },
    ],
  ],
  besides: [[getTriagePulse], [getNotice], [lookAtTriage]],
  empty: ['团队还没有招标订阅'],
  filled: ['待筛 3', '水厂一标段 南京市 玄武区 2 个标段 小李看过', '300万元', '90 天'],
  action: 'decides by key',
  async act({ user, press, sees }) {
    const left = [{ noticeId: 1, lot: null, why: '小李放弃：资质不符', seen: 'w' }];
    const sent = server.answer(decideTriage, ({ items }) =>
      items[0].noticeId === 1 && items[0].seen === 'v'
        ? { decisionIds: [], left }
        : { decisionIds: items.map(({ noticeId }) => noticeId * 10), left: [] },
    );
    const undone = server.reply(undoTriage, { undone: 2 });

    for (const unmeant of [{ isComposing: true }, { keyCode: 229 }, { repeat: true }])
      fireEvent.keyDown(document.body, { key: 'd', ...unmeant });
    expect(document.querySelector('[role=dialog]')).toBeNull();

    await user.keyboard('jxx4');
    await sees('待筛 1', '已放弃 2 个项目');
    await user.keyboard('z');
    await sees('待筛 3');
    await waitFor(() => expect(undone).toEqual([{ decisionIds: [20, 30] }]));

    await user.keyboard('ka1');
    await sees(/未.*指派.*水厂一标段.*小李放弃：资质不符/);
    await press('仍然指派');
    await sees('已指派 1 个项目');
    const assigned = (seen) => ({
      verdict: { action: 'assign', assigneeId: 2 },
      items: [{ noticeId: 1, seen }],
    });
    await waitFor(() =>
      expect(sent).toMatchObject([
        { verdict: { action: 'drop', reason: 'size' }, items: [{ noticeId: 2 }, { noticeId: 3 }] },
        assigned('v'),
        assigned('w'),
      ]),
    );
  },
});

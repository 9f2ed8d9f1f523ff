import { waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import { paths, queuedRequestPath, queuedTenderPath } from '@tw/contract';
import {
  answerServiceRequest,
  approveTender,
  getQueuedRequest,
  getQueuedTender,
  listQueuedRequests,
  listQueuedTenders,
} from '@tw/contract-services';
import { describePages, listOf, mockWorkbench, testNow } from '@tw/ui/testing';
import { queuePages } from '.';
import { backOffice } from '..';
import { businessPages } from '../business';
import { dataPages } from '../data';

const server = mockWorkbench();
const { reply } = server;
const { page, open } = describePages(server, { pages: queuePages });

it('leaves no page of the back office outside the three lists that are tested', () => {
  expect(backOffice.pages).toEqual([...businessPages, ...dataPages, ...queuePages]);
});

const applicant = { userId: 7, phone: '13711110001', company: '青石建设' };
const request = {
  id: 5,
  service: 'bidWriting',
  subject: '泵站技术标',
  status: 'submitted',
  applicant,
};

page(paths.officeRequests, {
  loads: [[listQueuedRequests, listOf(request)]],
  empty: ['没有等待回复的申请'],
  filled: [/泵站技术标 \S+ 标书代写 13711110001 青石建设/],
  action: 'narrows those waiting to one service',
  async act({ choose, sees }) {
    const asked = reply(listQueuedRequests);
    await choose('服务', '资质代办');
    await sees('没有等待回复的申请');
    expect(asked).toMatchObject([{ status: 'waiting', service: 'qualification' }]);
  },
});

const asking = { at: testNow, side: 'member', text: '下周三之前要' };

page(paths.officeRequest, {
  at: queuedRequestPath(5),
  loads: [[getQueuedRequest, { ...request, entries: [asking] }, refusal('404', '申请不存在')]],
  empty: ['申请不存在'],
  filled: ['泵站技术标', '青石建设 13711110001', '下周三之前要', '发送留言 受理 谢绝'],
  action: 'accepts with a message',
  async act({ fill, press, sees }) {
    const answer = { status: 'accepted', text: '周一交初稿' };
    const sent = reply(answerServiceRequest);
    const entries = [asking, { ...answer, id: 2, side: 'staff' }];
    reply(getQueuedRequest, { ...request, status: 'accepted', entries });
    await fill({ 留言: answer.text });
    await press('受理');
    await sees('发送留言 交付 谢绝', answer.text);
    expect(sent).toMatchObject([{ id: 5, ...answer }]);
  },
});

const tender = {
  id: 1,
  type: 'entrustment',
  project: '枕流馆保洁',
  status: 'submitted',
  applicant,
};

page(paths.officeTenders, {
  loads: [[listQueuedTenders, listOf(tender)]],
  empty: ['没有待审核的项目'],
  filled: ['枕流馆保洁 待审核', '13711110001 青石建设'],
  action: 'turns to those refused',
  async act({ press, sees }) {
    const asked = reply(listQueuedTenders);
    await press('未通过');
    await sees('没有未通过的项目');
    expect(asked).toMatchObject([{ status: 'rejected' }]);
  },
});

const revised = (revision, body) => ({
  ...tender,
  revision,
  answers: { project: tender.project, body },
});
const amendment = { ...revised(2, '每日保洁两次'), published: revised(1, '每日保洁一次').answers };

page(paths.officeTender, {
  at: queuedTenderPath(1),
  loads: [[getQueuedTender, amendment, refusal('404', '项目不存在')]],
  empty: ['项目不存在'],
  filled: ['招标单位与会员登记的企业不同', '每日保洁两次 原为：每日保洁一次'],
  action: 'publishes it',
  async act({ press, sees }) {
    const sent = reply(approveTender);
    reply(getQueuedTender, { ...amendment, status: 'published' });
    await press('通过并发布');
    await press('通过并发布');
    await sees('已发布');
    expect(sent).toEqual([{ id: 1, revision: 2 }]);
  },
});

it('approves what was read, and not what the member has sent since', async () => {
  reply(getQueuedTender, revised(1, '读过的内容'));
  const sent = reply(approveTender, refusal('409', '会员刚修改过内容'));
  const { press, sees } = open(queuedTenderPath(1));
  await press('通过并发布');

  reply(getQueuedTender, revised(2, '没读过的内容'));
  await press('通过并发布');
  await sees('会员刚修改过内容', '没读过的内容');
  await press('通过并发布');
  await waitFor(() => expect(sent).toMatchObject([{ revision: 1 }, { revision: 1 }]));
});

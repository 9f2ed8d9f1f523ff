import { fireEvent, screen, waitFor } from '@testing-library/react';
import { refusal } from '@tw/api/testing';
import { approveTender, getQueuedTender } from '@tw/contract-services';
import { mockWorkbench, renderFeature, testNow } from '@tw/ui/testing';
import { queuePages } from '.';

const server = mockWorkbench();

const queued = (revision, body) => ({
  id: 1,
  type: 'entrustment',
  project: '枕流馆保洁',
  status: 'submitted',
  amending: false,
  reason: null,
  noticeId: null,
  replies: 0,
  updatedAt: testNow,
  revision,
  answers: { project: '枕流馆保洁', body },
  published: null,
  applicant: { userId: 7, phone: '13711110001', company: null },
});

it('approves what was read, and not what the member has sent since', async () => {
  server.answer(getQueuedTender, queued(1, '读过的内容'));
  const sent = server.answer(approveTender, refusal('409', '会员刚修改过内容'));
  renderFeature({ pages: queuePages }, { at: '/office/tenders/1' });
  fireEvent.click(await screen.findByText('通过并发布'));
  const confirm = () => fireEvent.submit(document.querySelector('[role=dialog] form'));

  server.answer(getQueuedTender, queued(2, '没读过的内容'));
  confirm();
  await screen.findByText('会员刚修改过内容');
  await screen.findByText('没读过的内容');
  confirm();
  await waitFor(() => expect(sent).toMatchObject([{ revision: 1 }, { revision: 1 }]));
});

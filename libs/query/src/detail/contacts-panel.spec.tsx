import { screen } from '@testing-library/react';
import { listNoticeContacts, listProjectsByPhone } from '@tw/contract';
import { mockWorkbench, renderFeature, testNotice } from '@tw/ui/testing';
import { ContactsPanel } from './contacts-panel';

const server = mockWorkbench();

it("lists a whole number's projects, and reads one's contacts only when asked", async () => {
  const contacts = [
    { role: 'buyer', phone: '025-00000001' },
    { role: 'agent', phone: '025-****0002' },
  ];
  const sought = server.answer(listProjectsByPhone, {
    total: 1,
    items: [testNotice({ id: 8, title: '青禾路改造' })],
  });
  const read = server.answer(listNoticeContacts, {
    masked: false,
    items: [{ role: 'buyer', person: '林工' }],
  });
  const children = <ContactsPanel content={{ facts: { contacts } }} upgrade={null} />;
  const { user } = renderFeature({}, { children });

  await user.click(await screen.findByRole('button', { name: /相关项目/ }));
  await screen.findByRole('link', { name: '青禾路改造' });
  expect([sought[0].phone, read]).toEqual(['025-00000001', []]);
  await user.click(screen.getByRole('button', { name: '查看' }));
  await screen.findByText('林工');
  expect(read).toEqual([{ id: 8 }]);
});

it.each([
  [{ phone: '025-****0002' }, 1],
  [{ address: '青禾路 1 号' }, 0],
])('offers an upgrade only where it would uncover something: %j', async (contact, offers) => {
  const content = { facts: { contacts: [{ role: 'buyer', ...contact }] } };
  renderFeature({}, { children: <ContactsPanel content={content} upgrade={{ level: null }} /> });
  await screen.findByText('联系方式');
  expect(screen.queryAllByText(/查看完整号码/)).toHaveLength(offers);
});

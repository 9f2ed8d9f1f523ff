import { screen, waitFor } from '@testing-library/react';
import { endpoint } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { call, inviteSubAccount, updateBaseUserInfo } from '@tw/contract';
import { z } from 'zod';
import { useState } from 'react';
import { mockWorkbench, renderFeature } from '../testing';
import { ConfirmButton, Fields, Form, FormButton, useForm } from '.';

const server = mockWorkbench();
const save = endpoint(updateBaseUserInfo).action();
const invite = endpoint(inviteSubAccount).action();
const postNote = call({
  method: 'POST',
  path: '/workbench/api/notes',
  summary: '',
  access: 'member',
  input: z.object({ id: z.number(), text: z.string().min(1) }),
});
const addNote = endpoint(postNote).action();

function show(children: React.ReactNode) {
  const { user } = renderFeature({}, { children });
  return { user, press: async (text: string) => user.click(await screen.findByText(text)) };
}

it("shows the schema's fault under its field, and keeps the input when the server refuses", async () => {
  const sent = server.answer(inviteSubAccount, refusal('409', '名额已满'));
  const { user, press } = show(
    <FormButton
      label="邀请"
      action={invite}
      initial={{ nickName: '小林', phone: '139' }}
      fields={[{ name: 'phone', label: '手机号' }]}
    />,
  );
  await press('邀请');
  await press('确定');
  const phone = screen.getByLabelText('手机号');
  await waitFor(() => expect(phone).toBeInvalid());
  expect(phone).toHaveFocus();
  expect(phone).toHaveAccessibleDescription(/手机号/);
  expect(sent).toEqual([]);

  await user.keyboard('00000001');
  expect(phone).toBeValid();
  await user.keyboard('{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('名额已满');
  expect(phone).toHaveValue('13900000001');
});

it('shows a fault that no field can show', async () => {
  const { user, press } = show(
    <ConfirmButton label="再邀请" action={invite} input={{ nickName: '小林', phone: '1' }} />,
  );
  await press('再邀请');
  await user.click(screen.getByRole('button', { name: '再邀请' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('手机号');
});

function Profile() {
  const [stored, store] = useState({ nickName: '甲' });
  const form = useForm({ action: save, initial: stored, record: stored, stays: true });
  return (
    <Form form={form} submitLabel="保存">
      <Fields form={form} of={[{ name: 'nickName', label: '昵称' }]} />
      <span onClick={() => store({ nickName: `${stored.nickName}新` })}>别处改名</span>
    </Form>
  );
}

it('follows the stored record until it is typed into, and says which one it replaced', async () => {
  const sent = server.answer(updateBaseUserInfo, {});
  const { user, press } = show(<Profile />);
  await press('别处改名');
  await user.type(screen.getByLabelText('昵称'), '乙');
  await press('别处改名');
  await press('保存');
  await waitFor(() => expect(screen.getByLabelText('昵称')).toHaveValue('甲新新'));
  expect(sent).toEqual([{ nickName: '甲新乙', seen: { nickName: '甲新' } }]);
});

function Note() {
  const form = useForm({ action: addNote, initial: { id: 1, text: '' }, stays: true });
  return (
    <Form form={form} submitLabel="添加">
      <Fields form={form} of={[{ name: 'text', label: '备注' }]} />
    </Form>
  );
}

it('sends an entry once, and is empty for the next', async () => {
  const sent = server.answer(postNote, null);
  const { user } = show(<Note />);
  const input = await screen.findByLabelText('备注');
  await user.type(input, '踏勘{Enter}{Enter}');
  await waitFor(() => expect(input).toHaveValue(''));
  await user.type(input, '答疑{Enter}');
  await waitFor(() => expect(sent.map(({ text }) => text)).toEqual(['踏勘', '答疑']));
});

it('keeps the form open until the member chooses whose value stands, and sends that', async () => {
  const seen = { nickName: '乙' };
  const clash = refusal('409', '昵称已被改动，本次没有保存', {
    clashes: [{ field: '昵称', seen: '甲', theirs: '乙', mine: '丙' }],
    settled: { mine: { nickName: '丙', seen }, theirs: { nickName: '乙', seen } },
  });
  const sent = server.answer(updateBaseUserInfo, (input) =>
    input.seen.nickName === '甲' ? clash : {},
  );
  const { press } = show(
    <FormButton
      label="改名"
      done="已保存"
      action={save}
      initial={{ nickName: '丙' }}
      record={{ nickName: '甲' }}
    />,
  );

  await press('改名');
  await press('确定');
  expect((await screen.findByText('现在已是')).closest('table')).toHaveTextContent('昵称甲乙丙');
  await press('返回修改');
  await screen.findByText('昵称已被改动，本次没有保存');

  await press('确定');
  await press('保留现在的');
  await screen.findByText('已保存');
  expect(sent.map(({ nickName }) => nickName)).toEqual(['丙', '丙', '乙']);
});

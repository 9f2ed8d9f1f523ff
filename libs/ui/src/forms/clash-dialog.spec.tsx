import { screen } from '@testing-library/react';
import { endpoint } from '@tw/api';
import { refusal } from '@tw/api/testing';
import { updateBaseUserInfo } from '@tw/contract';
import { mockWorkbench, renderFeature } from '../testing';
import { FormButton } from './action-buttons';

const server = mockWorkbench();
const useSave = endpoint(updateBaseUserInfo).action([]);

function Rename() {
  const save = useSave();
  return (
    <FormButton
      label="改名"
      done="已保存"
      initial={{ nickName: '丙' }}
      record={{ nickName: '甲' }}
      onSubmit={(values, seen) => save({ ...values, seen })}
    />
  );
}

it('keeps the form open until the member chooses whose value stands, and sends that', async () => {
  const seen = { nickName: '乙' };
  const clash = refusal('409', '昵称已被改动，本次没有保存', {
    clashes: [{ field: '昵称', seen: '甲', theirs: '乙', mine: '丙' }],
    settled: { mine: { nickName: '丙', seen }, theirs: { nickName: '乙', seen } },
  });
  const sent = server.answer(updateBaseUserInfo, (input) =>
    input.seen.nickName === '甲' ? clash : {},
  );
  const { user } = renderFeature({}, { children: <Rename /> });
  const press = async (text: string) => user.click(await screen.findByText(text));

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

import { screen } from '@testing-library/react';
import { selAreaArray } from '@tw/contract';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import { useState } from 'react';
import { AreaPicker } from './area-picker';

const server = mockWorkbench();
const show = (children) => renderFeature({}, { children });

describe('the area picker', () => {
  function Picking() {
    const [regions, setRegions] = useState(['北京市']);
    return (
      <>
        <AreaPicker value={regions} onChange={setRegions} />
        <output>{JSON.stringify(regions)}</output>
      </>
    );
  }

  it.each([
    [['江苏'], ['北京市', '江苏省']],
    [
      ['江苏', '南京市', '苏州市'],
      ['北京市', '江苏省/南京市', '江苏省/苏州市'],
    ],
    [
      ['江苏', '南京市', '不限'],
      ['北京市', '江苏省'],
    ],
    [
      ['江苏', '南京市', '浙江', '江苏', '江苏'],
      ['北京市', '浙江省'],
    ],
    [
      ['江苏', '南京市', '江宁区', '苏州市'],
      ['北京市', '江苏省/南京市/江宁区', '江苏省/苏州市'],
    ],
    [
      ['江苏', '南京市', '江宁区', '全部区县'],
      ['北京市', '江苏省/南京市'],
    ],
    [['朝阳区'], ['北京市/北京市/朝阳区']],
    [['朝阳区', '全部区县'], ['北京市']],
    [['江苏', '全国'], []],
  ])('after %j holds %j', async (clicks, regions) => {
    const { user } = show(<Picking />);
    await user.click(screen.getByLabelText('地区：北京'));
    for (const name of [...clicks, '确定'])
      await user.click(await screen.findByText(name, { selector: '[role=dialog] button' }));
    expect(screen.getByRole('status')).toHaveTextContent(JSON.stringify(regions));
  });

  it('says so when the server has no areas', async () => {
    server.answer(selAreaArray, []);
    const { user } = show(<Picking />);
    await user.click(screen.getByLabelText('地区：北京'));
    expect(await screen.findByText('地区数据为空')).toBeInTheDocument();
  });
});

it('tells a programmer to pass the selected areas', () => {
  expect(() => show(<AreaPicker onChange={() => {}} />)).toThrow('please pass the selected areas');
});

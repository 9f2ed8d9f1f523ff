import { searchNotices } from '@tw/contract';
import { startSearch } from '../testing';
import { fullRegions } from './full-regions';

it.each([
  ['浙江', '浙江省'],
  ['北京', '北京市'],
  ['广西', '广西壮族自治区'],
  ['杭州', '浙江省/杭州市'],
  ['浙江/杭州', '浙江省/杭州市'],
  ['浙江省杭州市', '浙江省/杭州市'],
  ['云南/大理白族自治州', '云南省/大理白族自治州'],
  ['余杭区', '浙江省/杭州市/余杭区'],
  ['浙江/余杭区', '浙江省/杭州市/余杭区'],
  ['北京/朝阳区', '北京市/北京市/朝阳区'],
  ['吉林/长春/朝阳区', '吉林省/长春市/朝阳区'],
  ['湖北省/仙桃市', '湖北省/仙桃市'],
  ['河北省/雄安新区', '河北省/雄安新区'],
])('reads the region %s as %s', (written, full) => {
  expect(fullRegions([written, full])).toEqual([full]);
});

it.each(['华东', '朝阳区', '江苏/杭州', '浙江省/', '浙江省/宁波市/余杭区'])(
  'refuses the region %s by name',
  (written) => expect(() => fullRegions([written])).toThrow(written),
);

it('reads the regions of a call before it searches', async () => {
  const t = await startSearch();
  const member = await t.addMember();
  const columns = { province: '浙江省', city: '杭州市', county: '余杭区' };
  await t.addSearchable([{ title: '泵站招标公告', publishedAt: t.clock.now(), columns }]);
  expect((await t.call(searchNotices, { regions: ['浙江'] }, member)).total).toBe(1);
  expect((await t.call(searchNotices, { regions: ['余杭区'] }, member)).total).toBe(1);
  expect((await t.call(searchNotices, { regions: ['萧山区'] }, member)).total).toBe(0);
  expect((await t.reply(searchNotices, { regions: ['华东'] }, member)).code).toBe('400');
});

import { fullRegions } from './full-regions';

it.each([
  ['浙江', '浙江省'],
  ['北京', '北京市'],
  ['广西', '广西壮族自治区'],
  ['杭州', '浙江省/杭州市'],
  ['浙江/杭州', '浙江省/杭州市'],
  ['浙江省杭州市', '浙江省/杭州市'],
  ['云南/大理白族自治州', '云南省/大理白族自治州'],
  ['河北省/雄安新区', '河北省/雄安新区'],
])('reads the region %s as %s', (written, full) => {
  expect(fullRegions([written, full])).toEqual([full]);
});

it.each(['华东', '余杭区', '江苏/杭州', '浙江省/', '浙江省/杭州市/余杭区'])(
  'refuses the region %s by name',
  (written) => expect(() => fullRegions([written])).toThrow(written),
);

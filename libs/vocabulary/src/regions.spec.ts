import { findProvince } from './regions';

it.each([
  ['江苏', '江苏省'],
  [' 北京市', '北京市'],
  ['广西区', '广西壮族自治区'],
  ['内蒙古自治区', '内蒙古自治区'],
  ['新疆生产建设兵团', '新疆维吾尔自治区'],
  ['南京', null],
  ['', null],
])('reads %j as the province %j', (written, province) => {
  expect(findProvince(written)).toBe(province);
});

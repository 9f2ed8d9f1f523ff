import { factsOf } from '../testing/read';
import { splitConsortium } from './consortia';

it.each([
  ['青岚联合体育设施有限公司', ['青岚联合体育设施有限公司']],
  ['青岚茶业联合体有限公司', ['青岚茶业联合体有限公司']],
  ['青岚建设有限公司、墨川设计有限公司联合体', ['青岚建设有限公司', '墨川设计有限公司']],
  ['墨川 (江苏) 建设有限公司', ['墨川(江苏)建设有限公司']],
  ['墨川（ 江苏 ）建设有限公司', ['墨川（江苏）建设有限公司']],
  ['Mochuan Pumps & Valves Co., Ltd.', ['Mochuan Pumps & Valves Co., Ltd.']],
  ['Qinglan Messtechnik GmbH', ['Qinglan Messtechnik GmbH']],
  ['QINGLAN TRADING (HK) LIMITED', ['QINGLAN TRADING (HK) LIMITED']],
  ['MCV (中国) 有限公司', ['MCV(中国)有限公司']],
])('reads the winner %j, from a text and from a column', (name, members) => {
  const { awards } = factsOf(`中标人：${name}\n中标金额：90万元`, '青岚河整治工程中标公告');
  expect(awards).toMatchObject([{ members, priceFen: 900_000_00 }]);
  expect(splitConsortium(name).map((one) => one.replace('V ', 'V'))).toEqual(members);
});

it.each([
  ['采购人：青岚县科技、工业和商务局 联系人：林工', '青岚县科技、工业和商务局'],
  ['招标人：青岚县住房、交通、水务管理办公室', '青岚县住房、交通、水务管理办公室'],
  ['招标人：青岚县水务局、青岚县交通局', '青岚县水务局'],
])('reads the buyer in %j', (text, buyer) => {
  expect(factsOf(text).buyer).toBe(buyer);
});

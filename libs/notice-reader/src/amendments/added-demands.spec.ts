import { describeDemand } from '@tw/vocabulary';
import { factsOf } from '../testing/read';

const steel = '钢结构工程专业承包';
const demandIn = (text) => factsOf(text, '青岚河整治工程补遗书').requirements.demand;

it.each([
  [`资格要求增加：同时具备${steel}三级及以上资质。`, `“原公告的资质要求” 且 ${steel} 三级`],
  [`补充：投标人还须具备${steel}三级资质。`, `“原公告的资质要求” 且 ${steel} 三级`],
  [`资质要求增加“或${steel}三级及以上资质”。`, `“原公告的资质要求” 或 ${steel} 三级`],
  [`资格要求新增${steel}三级资质。`, `“原公告的资质要求” 和/或 ${steel} 三级`],
  [`因工程量增加，资质要求变更为：具备${steel}二级资质。`, `${steel} 二级`],
  [`取消对${steel}三级资质的要求。`, `“原公告的资质要求” 或 “取消对${steel}三级资质的要求”`],
  [`${steel}三级资质要求予以删除。`, `“原公告的资质要求” 或 “${steel}三级资质要求予以删除”`],
])('reads what %j does to the call’s demand', (text, expected) => {
  expect(describeDemand(demandIn(text))).toBe(expected);
});

it.each([`问：能否取消${steel}资质的要求？答：不能。`, '弄虚作假的，取消其资质审查结果。'])(
  'strikes nothing out in %j',
  (text) => expect(demandIn(text)).toBeNull(),
);

import { regimeOf } from './regime';

const stock = '投标人须符合《中华人民共和国政府采购法》第二十二条的规定，并落实政府采购政策。';

it.each([
  ['施工', '公开招标', stock, 'tendering'],
  ['监理', null, stock, 'tendering'],
  ['施工', '竞争性磋商', '', 'procurement'],
  ['施工', '竞争性谈判', '本项目为非政府采购项目。', null],
  ['施工', '比选', '', null],
  ['货物', '公开招标', stock, 'procurement'],
  ['货物', '公开招标', '依据招标投标法组织招标。', 'tendering'],
  ['服务', '公开招标', '', null],
])('%s bought by %s, saying "%s", falls under %s', (workType, method, text, regime) => {
  expect(regimeOf({ workType, method }, text)).toBe(regime);
});

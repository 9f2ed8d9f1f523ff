import { factsOf } from '../testing/read';

it('places the work by its site and buyer, not by the agent', () => {
  const facts = factsOf(
    '建设地点：德清县城北\n招标人：青岚水务有限公司\n代理机构：北京白沙咨询有限公司\n地址：北京市海淀区白沙路2号',
  );
  expect(facts).toMatchObject({ province: '浙江省', city: '湖州市', county: '德清县' });
});

it.each([
  ['青岚工业园区管网工程', null],
  ['青岚高新技术开发区管网工程', null],
  ['青岚开发区管网工程', null],
  ['宜昌猇亭工业园区管网工程', '湖北省'],
  ['苏州工业园区管网工程', '江苏省'],
])('places %s in %s, since any city has such a zone', (title, province) => {
  expect(factsOf('', title).province).toBe(province);
});

it.each([
  ['青岚街道科大社区改造工程', null],
  ['青岚湖南岸绿道工程', null],
  ['青岚山东侧边坡治理工程', null],
  ['青岚河老城区段整治工程', null],
  ['青岚桃园安置房工程', null],
  ['龙门水库除险加固工程', null],
  ['青岚镇太阳江堤加固工程', null],
  ['中山公园改造工程', null],
  ['国网大连供电公司仓库工程', '辽宁省'],
  ['公安业务用房工程', null],
  ['霍邱青岚河南段整治工程', '安徽省'],
  ['2026年慈溪青岚路改造工程', '浙江省'],
  ['湖北青岚河整治工程', '湖北省'],
  ['青岚建设湖北分公司办公楼工程', '湖北省'],
  ['贵安新区青岚路工程', '贵州省'],
])('does not take a word for a place: %s is in %s', (title, province) => {
  expect(factsOf('', title).province).toBe(province);
});

it.each([
  ['张家港保税区大连东路', '苏州市'],
  ['常熟高新区黄山一路', '苏州市'],
  ['西海岸新区青岚路', '青岛市'],
])('places the site %s in %s', (site, city) => {
  expect(factsOf(`建设地点：${site}`).city).toBe(city);
});

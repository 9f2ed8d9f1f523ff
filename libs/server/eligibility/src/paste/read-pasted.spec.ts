import { readPasted } from './read-pasted';

const read = (list, rows: string[], options = {}) =>
  readPasted({
    list,
    text: rows.map((row) => `${row.replaceAll('|', '\t')}\r\n`).join(''),
    ...options,
  });
const job = (head: string, cell: string) =>
  read('pastWork', [`项目名称|${head}`, `汀南水厂|${cell}`]).entries[0];

it('reads the same people under headers in any order, or none', () => {
  const rows = [
    '1|2028/6/30|高级工程师|林青禾|一级|市政、建筑|有',
    '2|46568|工程师|周 岚|二级|公路|无',
  ];
  const headed = read('people', [
    '人员一览表',
    '序号|注册有效期|职称|姓 名|等级|注册专业|B证',
    ...rows,
  ]);
  expect(read('people', rows).entries).toEqual(headed.entries);
  expect(headed.entries).toEqual([
    {
      name: '林青禾',
      builder: [
        { discipline: '市政公用工程', grade: '一级' },
        { discipline: '建筑工程', grade: '一级' },
      ],
      safetyB: true,
      title: '高级',
      expiresOn: '2028-06-30',
    },
    {
      name: '周 岚',
      builder: [{ discipline: '公路工程', grade: '二级' }],
      safetyB: false,
      title: '中级',
      expiresOn: '2027-06-30',
    },
  ]);
});

it('joins the rows of a person whose name is in merged cells', () => {
  const rows = [
    '姓名|专业|有效期至|在建至',
    '林青禾|一级市政|2029-1-1|2027年2月',
    '|二级机电|2028-1-1|',
  ];
  expect(read('people', rows).entries).toMatchObject([
    {
      builder: [{ grade: '一级' }, { grade: '二级' }],
      expiresOn: '2028-01-01',
      busyUntil: '2027-02-28',
    },
  ]);
});

it.each([
  ['合同金额（万元）', '4,200.5', { amountFen: 4_200_500_000 }],
  ['合同金额(元)', '¥42,000,000.00', { amountFen: 4_200_000_000 }],
  ['合同金额(元)', '0.42亿', { amountFen: 4_200_000_000 }],
  ['金额', '4.2E+07', { amountFen: 4_200_000_000 }],
  ['金额', '４２００', { amountFen: 4_200_000_000 }],
  ['合同金额（亿）', '0.42', { amountFen: 4_200_000_000 }],
  ['金额', '4200W', { amountFen: 4_200_000_000 }],
  ['金额', '1亿2000万元', { amountFen: 12_000_000_000 }],
  ['金额', '肆仟贰佰万元整', { amountFen: 4_200_000_000 }],
  ['合同日期', '2023.1.5-2024.9.30', { signedOn: '2023-01-05' }],
  ['竣工日期', '2023.1-2024.9', { completedOn: '2024-09-01' }],
  ['规模', '5万吨/日', { size: { value: 50_000, unit: '吨/日' } }],
  ['规模', '全长3.5km', { size: { value: 3.5, unit: '公里' } }],
  ['建筑面积（万㎡）', '1.2', { size: { value: 12_000, unit: '平方米' } }],
  ...[
    '2024年9月30日',
    '2024.9.30',
    '9/30/24',
    '20240930',
    '45565',
    '30-Sep-24',
    '2024/9/30 0:00',
    '2023.1.5-2024.9.30',
    '2024-09-30',
    '"2023.1.5\n2024.9.30"',
    '2023年1月5日--2024年9月30日',
    '20230105-20240930',
  ].map((cell) => ['竣工日期', cell, { completedOn: '2024-09-30' }]),
])('reads %s: %s', (head, cell, entry) => {
  expect(job(head, cell)).toEqual({ name: '汀南水厂', ...entry });
});

it.each([
  ['合同金额(万元)', '"1200\n800"'],
  ['合同金额(万元)', '3000+500'],
  ['合同金额(万元)', '3000万(其中我方1200万)'],
  ['合同金额(万元)', '42000000'],
  ['合同金额(万元)', '2024.9.30'],
  ['合同金额(万美元)', '120'],
  ['竣工日期', '24/9/30'],
  ['竣工日期', '2024.1'],
  ['竣工日期', '2024.1.5-9.30'],
])('does not guess at %s: %s', (head, cell) => {
  expect(job(head, cell)).toBeUndefined();
});

it.each([
  [['业绩表|单位：万元', '项目名称|合同金额', '汀南水厂|120000'], 120_000_000_000],
  [['业绩表（单位：元）', '项目名称|合同金额', '汀南水厂|86000'], 8_600_000],
  [['项目名称|合同金额', '|（万元）', '汀南水厂|120000'], 120_000_000_000],
  [['汀南水厂扩建工程|2023|4200'], 4_200_000_000],
])('finds the sum and its unit in %j', (rows, amountFen) => {
  expect(read('pastWork', rows)).toMatchObject({ entries: [{ amountFen }], faults: [] });
});

it('takes no job that ended before it was signed', () => {
  const { faults } = read('pastWork', ['汀南水厂扩建工程|2022/1/1|2024/9/30']);
  expect(faults[0].message).toContain('早于签约日期');
});

it('says which unit it assumed, and takes another, or other columns', () => {
  const rows = ['汀南水厂扩建工程|市政|86000|2024/9/30|林青禾'];
  expect(read('pastWork', rows)).toMatchObject({
    unit: '万元',
    fields: ['name', 'kind', 'amountFen', 'completedOn', 'manager'],
  });
  const fields = ['name', null, 'amountFen', 'signedOn'];
  expect(read('pastWork', rows, { unit: '元', fields }).entries).toEqual([
    { name: '汀南水厂扩建工程', amountFen: 8_600_000, signedOn: '2024-09-30' },
  ]);
});

it('names each bad cell, and keeps the sound rows', () => {
  const { entries, faults } = read('pastWork', [
    '项目名称|合同金额|规模|竣工日期',
    '"汀南\n水厂"|300万||',
    '汀北泵站|面议|3平方公里|2024/2/30',
    '|300万||',
    '汀南水厂|400万||',
    '合计|1000万||',
  ]);
  expect(entries).toEqual([{ name: '汀南 水厂', amountFen: 300_000_000 }]);
  expect(faults.map(({ message }) => message.split(/[，、]/)[0])).toEqual([
    '第 3 行 B 列（合同金额）“面议”：应为金额',
    '第 3 行 C 列（规模）“3平方公里”：应为一个数字和单位',
    '第 3 行 D 列（竣工日期）“2024/2/30”：应为日期',
    '第 4 行 A 列（项目名称）：请填写项目名称',
    '第 5 行 A 列（项目名称）“汀南水厂”：与第 2 行重复',
  ]);
});

it('makes no 建造师 of another licence, or of a discipline with no grade', () => {
  const { entries, faults } = read('people', [
    '姓名|专业|等级',
    '林青禾|土建|一级造价师',
    '周岚|市政|',
  ]);
  expect([entries, faults.map(({ row }) => row)]).toEqual([[], [2, 3]]);
});

it('reads qualifications a line each, and places by their short names', () => {
  expect(
    read('qualifications', ['建筑工程施工总承包 贰级', '模板脚手架专业承包不分等级']).entries,
  ).toEqual([
    { name: '建筑工程施工总承包', grade: '贰级' },
    { name: '模板脚手架专业承包', grade: null },
  ]);
  expect(read('registrations', ['湖北|长期', '长沙市|2027-1-1', '火星|'])).toMatchObject({
    entries: [
      { province: '湖北省', city: null, expiresOn: null },
      { province: '湖南省', city: '长沙市' },
    ],
    faults: [{ row: 3 }],
  });
});

it('refuses too many rows, and a quote that would swallow the rest', () => {
  expect(() => read('people', Array(1100).fill('林青禾'))).toThrow('最多粘贴 1000 行');
  expect(() => read('people', ['"林青禾', '周岚'])).toThrow('引号');
});

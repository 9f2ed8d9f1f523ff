import { nameCertificate } from '@tw/vocabulary';
import { holdingsAmong, parseQualification, qualificationFamilies } from './qualification-names';

const heldAs = (name, grade = null) =>
  holdingsAmong([{ name, grade, expiresOn: null }]).map(
    (one) => (one.known ? '' : '?') + nameCertificate(one),
  );

it.each([
  ['市政公用工程施工总承包叁级（含）以上', '市政公用工程施工总承包', '三级'],
  ['施工企业/总承包/房屋建筑工程施工/三级', '建筑工程施工总承包', '三级'],
  ['施工企业/总承包/机电安装工程施工/特级', '机电工程施工总承包', '特级'],
  ['施工企业/专业承包/机电设备安装工程/二级', '建筑机电安装工程专业承包', '二级'],
  ['施工企业/专业承包/建筑智能化工程/壹级', '电子与智能化工程专业承包', '一级'],
  ['建筑业企业资质/专业承包/模板脚手架/不分等级', '模板脚手架专业承包', null],
  ['监理企业/专业类/市政公用工程/甲', '市政公用工程监理', '甲级'],
  ['监理企业/综合类', '工程监理综合资质', null],
  ['市政行业工程设计/排水工程/乙级', '市政行业设计', '乙级'],
  ['施工企业/专业承包/建筑装饰装修工程设计与施工/二级', '建筑装修装饰工程专业承包', '二级'],
  ['建筑幕墙工程设计与施工一体化壹级', '建筑幕墙工程专业承包', '一级'],
  ['劳务分包/砌筑作业/一级', '劳务分包/砌筑作业', '一级'],
])('reads %s', (written, name, grade) =>
  expect(parseQualification(written)).toEqual({ name, grade }),
);

it('reads back every name and sub-type in the catalogue, with a grade or without', () => {
  for (const { name, grades, subtypes } of qualificationFamilies.flatMap((one) => one.children))
    for (const subtype of [null, ...subtypes])
      for (const grade of [null, grades[0] ?? null])
        expect(heldAs(nameCertificate({ name, subtype, grade: null }), grade)).toEqual([
          nameCertificate({ name, subtype, grade }),
        ]);
});

const power = '承装(修、试)电力设施许可证';

it.each([
  ['市政总包', '2级', ['市政公用工程施工总承包 二级']],
  ['房建', '一', ['建筑工程施工总承包 一级']],
  ['装修装饰贰级', null, ['建筑装修装饰工程专业承包 二级']],
  ['承装（修、试）电力设施许可证', '四级', [`${power} 四级`]],
  ['承装修试四级', null, ['承装类', '承修类', '承试类'].map((one) => `${power}(${one}) 四级`)],
  ['承装三级、承试五级', null, [`${power}(承装类) 三级`, `${power}(承试类) 五级`]],
  ['压力管道 gb2', null, ['压力管道安装许可证(GB2)']],
  ['公路交通工程公路机电工程分项', '二级', ['公路交通工程专业承包(公路机电工程分项) 二级']],
  ['市政行业（道路工程）专业', '甲级', ['市政行业设计(道路工程) 甲级']],
  ['质量管理体系认证', null, ['?质量管理体系认证']],
])('takes a company’s %s %s for what it is', (name, grade, wanted) => {
  expect(heldAs(name, grade)).toEqual(wanted);
});

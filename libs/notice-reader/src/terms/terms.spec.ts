import { noticeKinds, procurementMethod, workType } from '@tw/vocabulary';
import { parseIndustry, parseKind, parseMethod, parseRegion, parseWorkType, regionTree } from '..';

describe('labels', () => {
  it.each(Object.entries(noticeKinds))('reads back the kind %s', (kind, { label }) => {
    expect([parseKind(label), parseKind(kind)]).toEqual([kind, kind]);
  });

  it('reads back every method and work type', () => {
    expect(procurementMethod.options.map(parseMethod)).toEqual(procurementMethod.options);
    expect(workType.options.map(parseWorkType)).toEqual(workType.options);
  });

  it.each([
    ['青岚河堤防加固工程施工监理', '监理', '水利水电'],
    ['青岚大道雨污分流设计施工总承包', 'EPC', '市政公用'],
    ['青岚安置小区工程初步设计', '勘察设计', '房屋建筑'],
    ['青岚医院彩超设备', '货物', '医疗卫生'],
    ['青岚中学保洁服务', '服务', '物业后勤'],
    ['青岚至白沙公路改建工程', '施工', '交通运输'],
    ['第三批', null, null],
  ])('classes %s', (title, work, industry) => {
    expect([parseWorkType(title), parseIndustry(title)]).toEqual([work, industry]);
  });
});

describe('regions', () => {
  it.each([
    ['深圳南山区', '广东省/深圳市/南山区'],
    ['中山市小榄镇', '广东省/中山市/小榄镇'],
    ['青岛市南京路', '山东省/青岛市/'],
    ['北京朝阳区', '北京市/北京市/朝阳区'],
    ['重庆市云阳县', '重庆市/重庆市/云阳县'],
    ['吉林', '吉林省//'],
    ['仙桃市', '湖北省/仙桃市/'],
    ['黔东南州凯里市', '贵州省/黔东南苗族侗族自治州/凯里市'],
    ['五峰县', '湖北省/宜昌市/五峰土家族自治县'],
    ['320102', '江苏省/南京市/玄武区'],
    ['320199', '江苏省/南京市/'],
    ['660000', '新疆维吾尔自治区//'],
    ['鼓楼区', '//'],
    ['东方合作项目部', '//'],
  ])('places %s', (text, path) => {
    const { province, city, county } = parseRegion(text);
    expect([province, city, county].join('/')).toBe(path);
  });

  it('settles a namesake by the known province', () => {
    expect(parseRegion('鼓楼区', '福建省').city).toBe('福州市');
  });

  it('has no grouping that is not a place', () => {
    const cities = regionTree.flatMap(({ children }) => children.map(({ name }) => name));
    expect(cities).toContain('潜江市');
    expect(cities.filter((name) => /直辖|^县$/.test(name))).toEqual([]);
  });
});

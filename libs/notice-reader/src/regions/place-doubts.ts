import type { Region } from './region-tree';

/** What stands around a name: back to the place before it or the start, and a few characters on. */
export interface Setting {
  before: string;
  after: string;
  isFirst: boolean;
}

const street =
  /^(?:[东西南北中一二三四五六七八九十环支]{0,2}(?:路|街(?!道)|大道|大街)|银行|时间|道(?!路)|[镇乡村巷])/;
/** 青岚湖北侧 is the north side of a lake. */
const compassName = /^[湖河山江海][东西南北]$/;
const side = /^(?:[侧岸段片部麓坡端面边延线角区口]|[东西南北])/;
const wordStart = /(?:^|[^\u4e00-\u9fff]|年度?|关于|位于|[省市州盟县区在])$/;

/** Whether a name means its place, and not a street that is called after it or two halves of words. */
export function isPlace(name: string, isFull: boolean, { before, after }: Setting): boolean {
  if (isFull) return !/^(?:市场|区[域间块])/.test(name.slice(-1) + after);
  return (
    !street.test(after) && !(compassName.test(name) && !wordStart.test(before) && side.test(after))
  );
}

/** Small places there have names that the mainland's notices use as words: 大社区, 九龙, 桃园. */
const overseas = /^(?:台湾|香港|澳门)/;
const anyTownsPart = /^(?:老城|城[东西南北中]|港[口南北]|湖滨|工农|前进|解放|向阳)区$/;
const endsOtherWord = /^.[社小园城新港景矿山湖河灌校片库厂林]区$/;
const localThing =
  /^(?:街道|[社小片灌景校]区|水库|[河湖山溪沟渠江湾港桥岭寺家苑]|.?[镇乡村屯堡]|[花公家]园|广场|公馆|大[厦桥楼]|[小中]学|幼儿园|[一二三四五]期)/;
/** Villages, rivers and firms everywhere are named with these few characters. */
const everydayName =
  /^(?:[安平和兴新永长大东西南北中金龙凤山江海河湖水泉城民乐康富丰华光明清青白蓝石沙林柳桃田高天太通同万宁德福吉泰云玉双三五九门口阳乡方正文成化开建临古仁源川]{2}|公安|合作|资源|通道|同心|互助|共和|民权|友谊|惠民|凤凰|商城|温泉|莲花|盐池|会同|沿河|环江|保德)$/;
const nothingBefore = /^(?:[^\u4e00-\u9fff]|年度?|关于)*$/;

/**
 * Whether a name may be just a word. A county's bare name may, unless it opens the text and no other
 * county has it; so may a district's full name in the middle of other words.
 */
export function isHint(
  name: string,
  regions: Region[],
  isFull: boolean,
  setting: Setting,
): boolean {
  const { before, after, isFirst } = setting;
  const county = regions[0]?.county;
  if (regions.every(({ province, city }) => city && overseas.test(province ?? '')))
    return Boolean(county) || !isFull;
  const isMidWord = !wordStart.test(before);
  if (!county) return isMidWord && compassName.test(name) && !/^(?:分?公司|有限)/.test(after);
  if (isFull)
    return (
      anyTownsPart.test(name) ||
      (isMidWord && endsOtherWord.test(name)) ||
      (!isFirst && name === '滨海新区')
    );
  const isTelling = regions.length === 1 && !county.endsWith('区') && !everydayName.test(name);
  return !(isFirst && nothingBefore.test(before) && isTelling && !localThing.test(after));
}

const namedAfter = /^(?:街道|[社小]区|[花公家]园|广场|大[厦桥楼]|小学|水库)/;
const namesSeat =
  /^(?:分?公司|有限|分[行局院]|支[行队]|供电|机场|[站局港市至到]|大学|学院|地区|高新|经开|开发|新区|城区)/;
const leadsToPlace = /(?:[至到]|国网|中国|新建|驻)$/;

/** A city's bare name inside other words (太阳江堤) or before a 公园 cannot by itself choose a province. */
export function isLoose(name: string, isFull: boolean, { before, after }: Setting): boolean {
  if (isFull || name.length > 2 || namesSeat.test(after)) return false;
  return namedAfter.test(after) || !(wordStart.test(before) || leadsToPlace.test(before));
}

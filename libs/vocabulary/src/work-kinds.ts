/**
 * Kinds of past work, as notices and job names write them. A path's head is the wider trade. The
 * earlier row takes the words, so that 高速公路 is not also read as a town's road.
 */
const spellings: [path: string, words: RegExp][] = [
  ['交通安全设施', /(?:公路|道路|交通)安全(?:设施|防护|生命防护)|交安|安防工程/g],
  ['装修', /(?:建筑|室内)?(?:装饰装修|装修装饰|精?装修|装饰)/g],
  ['幕墙', /(?:建筑)?幕墙/g],
  ['智能化', /(?:建筑|电子与)?智能化|弱电/g],
  ['消防', /消防(?![站队])(?:设施)?/g],
  ['钢结构', /钢结构/g],
  ['地基基础', /地基基础|桩基础?|基坑支护/g],
  ['土石方', /土石方/g],
  ['绿化', /(?:市政|道路|公路)?(?:园林绿化|园林景观|景观绿化|园林|绿化|景观)/g],
  ['照明', /(?:城市及道路|市政|道路)?(?:照明|路灯|亮化)/g],
  ['桥梁', /桥梁|[大中]桥|立交桥?|高架桥/g],
  ['隧道', /隧道/g],
  ['土地整治', /土地(?:整治|整理|开发|复垦)|高标准农田/g],
  ['地质灾害', /地质灾害(?:治理|防治)?/g],
  ['公路/高速公路', /高速公路/g],
  ['公路/一级公路', /一级公路/g],
  ['公路/二级公路', /二级公路/g],
  ['公路/三级公路', /三级公路/g],
  ['公路/四级公路', /四级公路/g],
  ['公路', /公路|[国省县乡]道/g],
  ['市政/泵站', /给?排?水泵站|加压泵?站/g],
  ['市政/污水厂', /污水(?:处理)?厂|污水处理|水质净化厂/g],
  ['市政/水厂', /(?:自来|[净给供])?水厂/g],
  ['市政/燃气', /燃气(?:管[网道线])?/g],
  ['市政/供热', /(?:供热|热力)(?:管[网道线])?/g],
  ['市政/给水管网', /[给供]水管[网道线]/g],
  ['市政/排水管网', /(?:雨污水?|[排污雨]水)管[网道线]/g],
  ['市政/管廊', /(?:综合)?管廊/g],
  ['市政/道路', /(?:市政|城市)道路/g],
  ['市政', /市政(?![府务协])(?:公用|基础设施)?/g],
  ['水利/水库', /水库(?:除险加固)?/g],
  ['水利/河道', /河道(?:治理|整治)?/g],
  ['水利/堤防', /堤防|防洪堤/g],
  ['水利/水闸', /水闸/g],
  ['水利/灌溉', /灌区|(?:节水)?灌溉/g],
  ['水利', /水利(?:水电)?/g],
  ['电力/变电站', /变电站/g],
  ['电力/输电线路', /[输送]电线路/g],
  ['电力/配电', /[供变]?配电/g],
  ['电力', /电力|输变电/g],
  ['房建/住宅', /住宅|安置房|保障房/g],
  ['房建/厂房', /厂房|工业建筑/g],
  ['房建/公共建筑', /公共建筑|(?:教学|办公|门诊|住院)楼|体育馆|图书馆/g],
  ['房建', /房屋建筑|房建|(?<!古)建筑(?=工程|施工)/g],
];

/** The kinds that some words name, and the words that are left. */
export function workKindsIn(words: string) {
  const kinds: string[] = [];
  let rest = words;
  for (const [path, spelt] of spellings) {
    const without = rest.replace(spelt, '|');
    if (without !== rest) kinds.push(path);
    rest = without;
  }
  // 市政 beside 水厂 only says which trade the waterworks belongs to.
  const narrowest = kinds.filter((kind) => !kinds.some((other) => other.startsWith(`${kind}/`)));
  return { kinds, narrowest, rest };
}

export const nameWorkKind = (path: string) => path.replace(/.*\//, '');

import type { pasteColumns, PastedList } from '@tw/contract-bid-desk';
import { parseRegion, type AmountUnit } from '@tw/notice-reader';
import { findProvince } from '@tw/vocabulary';
import {
  builderGradesIn,
  disciplinesIn,
  isBareNumber,
  readDay,
  readSafetyB,
  readSize,
  readSum,
  readTitle,
} from './cells';

export interface Column {
  /** All of a header, less its spaces and brackets. */
  head: RegExp;
  /** Whether a cell is of this kind, for a paste with no headers. */
  suits: (cell: string) => unknown;
  /** Undefined where the cell is bad. A column without it is text. */
  read?: (cell: string, head: string, unit: AmountUnit) => unknown;
  expected?: string;
}

const day = (head: RegExp, read = (cell: string) => readDay(cell)): Column => ({
  head,
  suits: (cell) => readDay(cell) !== undefined && !/^\d+\.\d+$/.test(cell),
  read,
  expected: '应为日期，如 2027-06-30',
});

const expiresOn = day(/^(?:证书|注册|备案|资质)?(?:有效期|有效日|到期|截止|失效)\D{0,4}$/);
const isPerson = (cell: string) => /^[\p{Script=Han}·\s]{2,4}$/u.test(cell);
const isYear = (cell: string) => /^20(?:0[1-9]|[1-3]\d)$/.test(cell);
const isFree = (cell: string) => /^(?:无|否|空闲|无在建|可用)$/.test(cell);

/** With no headers, each takes the first free column that suits it, in this order. */
export const columns: { [List in PastedList]: Record<keyof (typeof pasteColumns)[List], Column> } =
  {
    qualifications: {
      expiresOn,
      grade: {
        head: /^(?:资质)?(?:等级|级别)$/,
        suits: (cell) => /^(?:.级|不分等级|[一二三特甲乙丙])$/.test(cell),
      },
      name: {
        head: /^(?:资质|证书)(?:名称|类别|类别及等级)?$|^名称$/,
        suits: (cell) => /承包|资质|监理|设计|勘察|许可|工程|劳务/.test(cell),
      },
    },
    people: {
      expiresOn,
      busyUntil: day(
        /^(?:在建|占用|锁定|在岗|预计完工)(?:项目|工程)?(?:至|到|期至|[结截完]\D{1,3}|日期|时间)$/,
        (cell) => (isFree(cell) ? null : readDay(cell, 'last')),
      ),
      discipline: {
        head: /^(?:注册|建造师|执业|证书)?专业(?:类别|及等级)?$/,
        suits: (cell) => disciplinesIn(cell).length > 0,
      },
      grade: {
        head: /^(?:注册|建造师|证书|资格)?(?:等级|级别)$|^(?:注册)?建造师$|^(?:执业|注册)(?:资格|类别)$/,
        suits: (cell) => builderGradesIn(cell).length > 0,
      },
      safetyB: {
        head: /^(?:是否)?(?:持?有)?(?:安全|安考|安全员)?B[证类本]\D{0,2}$|^安全(?:生产)?考核\D{0,5}$|^安考证?$/i,
        suits: (cell) => readSafetyB(cell) !== undefined && !/^\d$/.test(cell),
        read: readSafetyB,
        expected: '应为“有”或“无”',
      },
      title: {
        head: /^(?:技术)?职称(?:等级|级别)?$/,
        suits: readTitle,
        read: readTitle,
        expected: '应为正高级、高级、中级、初级或无',
      },
      name: { head: /^(?:人员|员工)?(?:姓名|名字)$|^人员$|^项目经理$/, suits: isPerson },
    },
    pastWork: {
      completedOn: day(/^(?:竣工|完工|交工|验收|完成)(?:验收)?(?:日期|时间|年月)?$/),
      signedOn: day(/^(?:合同)?(?:签约|签订|合同)(?:日期|时间)$/, (cell) =>
        readDay(cell, 'first', 'start'),
      ),
      size: {
        head: /^(?:工程|建设|项目)?规模$|^(?:建筑)?面积$|^长度$|^里程$/,
        suits: (cell) => readSize(cell, ''),
        read: readSize,
        expected: '应为一个数字和单位，如 12000平方米、3.5公里、5万吨/日',
      },
      amountFen: {
        head: /^(?:合同|中标|工程|结算|项目)?(?:总?金额|额|总?价格?|造价|价款)(?:\/?[万亿]?元)?$/,
        suits: (cell) => (isBareNumber(cell) && !isYear(cell)) || /^[¥\d,. ]+[万亿元]+$/.test(cell),
        read: readSum,
        expected: '应为金额，如 4200万元，只写一个人民币数额',
      },
      name: {
        head: /^(?:项目|工程|业绩|合同)?名称$|^(?:项目|业绩)$/,
        suits: (cell) => cell.length > 5,
      },
      kind: {
        head: /^(?:工程|项目|业绩)?(?:类别|类型|种类)$|^专业$/,
        suits: (cell) =>
          disciplinesIn(cell).length > 0 || /工程|道路|桥|水|绿化|装[饰修]/.test(cell),
      },
      manager: { head: /^(?:项目)?(?:经理|负责人)$|^建造师$/, suits: isPerson },
    },
    registrations: {
      expiresOn,
      province: {
        head: /^(?:备案)?(?:省份?|地区|地|区域|省市)$/,
        suits: (cell) => findProvince(cell) ?? parseRegion(cell).province,
      },
      city: { head: /^(?:备案)?(?:城市|地?市)$/, suits: (cell) => parseRegion(cell).city },
    },
  };

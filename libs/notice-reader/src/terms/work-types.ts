import type { WorkType } from '@tw/vocabulary';
import { firstTerm, lastTerm, type TermTable } from './term-table';

const decisiveWords: TermTable<WorkType> = [
  ['监理', /监理/],
  ['服务', /全过程(?:工程)?(?:造价)?咨询|造价咨询|跟踪审计|招标代理服务/],
  ['EPC', /EPC|(?<!施工)工程总承包|设计[、,及与和+-]?(?:采购[、,及与和+-]?)?施工(?!图)/i],
];

const headWords: TermTable<WorkType> = [
  ['勘察设计', /(?:勘察|勘测|设计)(?![院所])(?:服务|咨询)?/g],
  [
    '服务',
    /服务(?![器区站楼]|中心|平台|设施|用房)|咨询|检测|监测|评估|评价|审计|保险|租赁|运维|维保|养护|保洁|物业|培训|编制|测绘|调查|普查|规划(?![局路])|外包|运营|印刷/g,
  ],
  [
    '货物',
    /货物|设备|器材|器械|仪器?|物资|材料|家具|车辆|[用防护卫圾]车|电脑|计算机|服务器|软件|图书|教材|药品|耗材|试剂|电梯|空调|桌椅|服装|[肥饲]料?|苗木|管材|装备|用品|购置|供货/g,
  ],
  ['施工', /施工|工程(?!学院|大学|车)|修缮|装修|改造|[扩改新重]建|硬化|整治|土建/g],
];

/** The kind of work that a title or a column's label names. */
export const parseWorkType = (words: string): WorkType | null =>
  firstTerm(decisiveWords, words) ?? lastTerm(headWords, words);

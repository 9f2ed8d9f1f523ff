import type { Industry, WorkType } from '@tw/vocabulary';
import { projectsIn, type Contest, type Subject } from './contest';
import { workLikeness, workOf } from './likeness';

/** The work that a firm's name declares. The first row that fits decides. */
const tradesByName: [RegExp, WorkType[]][] = [
  [/银行|保险|会计|律师|评估|事务所/, ['服务']],
  [/监理|咨询|项目管理|工程管理|建设管理|顾问|检测/, ['监理', '勘察设计', '服务']],
  [/设计|勘察|勘测|规划|测绘|研究院/, ['勘察设计', 'EPC', '服务']],
  [/商贸|贸易|商行|销售|经营部|医疗|药业|体育|家具|图书/, ['货物', '服务']],
  [
    /建设|建筑|建工|建安|建业|城建|工程|市政|路桥|公路|水利|电力|园林|景观|装饰|安装|中[铁交建]/,
    ['施工', 'EPC'],
  ],
];

const built: (Industry | null)[] = [
  '房屋建筑',
  '市政公用',
  '交通运输',
  '水利水电',
  '能源电力',
  '园林绿化',
  '生态环保',
  '农林牧渔',
  '国土矿产',
  '教育文体',
];

/** Building, or a service to it. */
function isWorks({ workType, industry }: Subject) {
  if (workType === null) return industry === null || built.includes(industry);
  if (workType === '服务') return industry === '咨询服务' || built.includes(industry);
  return workType !== '货物';
}

/** Goods and other services are too wide to be one line of business: there the industry must agree too. */
export function isSameWork(tender: Subject, past: Subject) {
  if (isWorks(tender)) return isWorks(past) && workLikeness(tender, past) >= 0.2;
  if (tender.industry === null) return past.workType === tender.workType;
  const isOtherType = tender.workType && past.workType && tender.workType !== past.workType;
  // Builders supply what they install.
  const isInstalled = built.includes(tender.industry) && past.workType === '施工';
  return past.industry === tender.industry && (!isOtherType || isInstalled);
}

/**
 * Whether a firm's projects of the tender's kind are evidence enough to name it. One project can be
 * a misread title or a small part of a large job, so it serves only for a firm whose name agrees.
 */
export function isShown(firm: string, tender: Subject, sameWork: Contest[]) {
  const trades = tradesByName.find(([name]) => name.test(firm))?.[1];
  if (!isWorks(tender) || trades?.includes(workOf(tender))) return sameWork.length > 0;
  const telling = sameWork.filter(
    ({ workType, title }) => workType === workOf(tender) || (!workType && title.includes('工程')),
  );
  return projectsIn(telling) > 1;
}

import { dayMs } from '@tw/vocabulary';
import type { Project } from '../project';
import { contacts, minute, paragraphs, wan, type Document } from './wording';

/** The first lot is the smaller, and asks for the lowest grade. */
function tenderInLots(project: Project): Document {
  const { name, number, owner, address, trade, budgetYuan, days, dates } = project;
  const { qualification = '', grades = [], lead = '' } = trade.works ?? {};
  return {
    title: `${name}招标公告`,
    at: dates.tendered,
    html:
      paragraphs(
        `招标编号：${number}`,
        '1. 招标条件',
        `本项目已获批准建设，招标人为${owner}，建设资金来自财政资金，现进行公开招标。`,
        '2. 项目概况与招标范围',
        `2.1 建设地点：${address}。`,
        `2.2 招标范围：${trade.scope}。本项目划分为两个标段。`,
        `一标段：最高投标限价${wan(budgetYuan * 0.4)}万元，计划工期${days}日历天。`,
        `二标段：最高投标限价${wan(budgetYuan * 0.6)}万元，计划工期${days + 60}日历天。`,
        '3. 投标人资格要求',
        `3.1 一标段：投标人须具备${qualification}${grades[0]}及以上资质。`,
        `3.2 二标段：投标人须具备${qualification}${grades.at(-1)}及以上资质。`,
        `3.3 ${lead}。`,
        '3.4 本次招标不接受联合体投标。',
        '4. 投标文件的递交',
        `投标截止时间：${minute(dates.firstDeadline)}。`,
        '5. 评标办法',
        '本次招标采用综合评估法。',
        '6. 联系方式',
      ) + contacts(project),
  };
}

function amendmentOfLot(project: Project): Document {
  const { name, number, budgetYuan, dates } = project;
  return {
    title: `${name}变更公告`,
    at: dates.tendered + 2 * dayMs,
    html:
      paragraphs(
        `招标编号：${number}`,
        '因二标段的工程量清单有所调整，现作如下变更：',
        `二标段投标截止时间延期至${minute(dates.firstDeadline + 7 * dayMs)}。`,
        `二标段最高投标限价调整为${wan(budgetYuan * 0.65)}万元。`,
        '其余内容不变。',
      ) + contacts(project),
  };
}

/** Works in two lots, of which the second is postponed and given a new ceiling. */
export const documentsInLots = (project: Project) => [
  tenderInLots(project),
  amendmentOfLot(project),
];

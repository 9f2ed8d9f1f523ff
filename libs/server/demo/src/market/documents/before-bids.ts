import type { Project } from '../project';
import { contacts, date, minute, paragraphs, table, wan, type Document } from './wording';

export function intention({ name, owner, address, trade, budgetYuan, dates }: Project): Document {
  return {
    title: `${name}采购意向公开`,
    at: dates.intended,
    html:
      paragraphs(
        `为便于供应商提前了解采购安排，现将${owner}的采购意向公开如下：`,
        `采购单位：${owner}`,
        `项目地点：${address}`,
      ) +
      table(
        ['序号', '采购项目名称', '采购需求概况', '预算金额（万元）', '预计采购时间'],
        ['1', name, trade.scope, wan(budgetYuan), date(dates.tendered).slice(0, 8)],
      ) +
      paragraphs('以上为初步安排，具体内容以正式发布的公告和文件为准。'),
  };
}

const consortium = ({ consortiumAllowed }: Project) =>
  `${consortiumAllowed ? '接受' : '不接受'}联合体投标。`;

function worksTender(
  project: Project,
  { qualification, lead }: NonNullable<Project['trade']['works']>,
) {
  const { name, subject, number, owner, address, trade, grade, dates } = project;
  const builds = trade.work === '施工';
  return paragraphs(
    `招标编号：${number}`,
    '1. 招标条件',
    `${subject}已获批准建设，资金已落实，招标人为${owner}。项目已具备招标条件，现对${name}进行公开招标。`,
    '2. 项目概况与招标范围',
    `2.1 建设地点：${address}。`,
    `2.2 招标范围：${trade.scope}，详见招标文件。`,
    `2.3 合同估算价：${wan(project.budgetYuan)}万元。`,
    `2.4 ${builds ? '计划工期' : '服务期限'}：${project.days}日历天。`,
    '3. 投标人资格要求',
    `3.1 投标人须具备${qualification}${grade}及以上资质${builds ? '，并持有有效的安全生产许可证' : ''}。`,
    `3.2 ${lead}，且未担任其他在建项目的负责人。`,
    `3.3 投标人近五年至少完成过一项合同金额不低于${Math.round(project.budgetYuan / 20_000)}万元的类似工程业绩。`,
    `3.4 本次招标${consortium(project)}`,
    '4. 招标文件的获取',
    `请于${minute(dates.tendered)}至${minute(dates.documentsClose)}登录电子交易平台下载招标文件。`,
    '5. 投标文件的递交',
    `5.1 投标截止时间：${minute(dates.firstDeadline)}，逾期送达的不予受理。`,
    `5.2 投标保证金：${wan(project.depositYuan)}万元，可用银行保函代替。`,
    '6. 联系方式',
  );
}

function procurementTender(project: Project) {
  const { name, number, address, trade, dates } = project;
  return paragraphs(
    '一、项目基本情况',
    `项目编号：${number}`,
    `项目名称：${name}`,
    '采购方式：公开招标',
    `预算金额：${project.budgetYuan.toFixed(2)}元`,
    `采购需求：${trade.scope}。`,
    `项目地点：${address}`,
    `本项目${consortium(project)}`,
    '二、申请人的资格要求',
    '具有独立承担民事责任的能力，近三年在经营活动中没有重大违法记录。',
    '三、获取招标文件',
    `时间：${minute(dates.tendered)}至${minute(dates.documentsClose)}`,
    '四、提交投标文件截止时间、开标时间和地点',
    `提交投标文件截止时间：${minute(dates.firstDeadline)}（北京时间）`,
    '地点：电子交易平台不见面开标大厅',
    '五、联系方式',
  );
}

export function tender(project: Project): Document {
  const { works } = project.trade;
  return {
    title: `${project.name}招标公告`,
    at: project.dates.tendered,
    html: (works ? worksTender(project, works) : procurementTender(project)) + contacts(project),
  };
}

export function amendment(project: Project, at: number): Document {
  const { name, number, dates } = project;
  return {
    title: `${name}变更公告`,
    at,
    html:
      paragraphs(
        `项目编号：${number}`,
        `首次公告日期：${date(dates.tendered)}`,
        '因招标文件的清单有所调整，现作如下变更：',
        `原投标截止时间为${minute(dates.firstDeadline)}，现变更为${minute(dates.bidsClose)}。`,
        '其余内容不变，请各投标人重新下载招标文件。',
      ) + contacts(project),
  };
}

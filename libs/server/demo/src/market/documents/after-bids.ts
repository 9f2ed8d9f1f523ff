import type { Project } from '../project';
import { contacts, date, minute, paragraphs, table, type Document } from './wording';

const ranks = ['第一名', '第二名', '第三名'];

const heading = ({ number, name }: Project) =>
  paragraphs(`项目编号：${number}`, `项目名称：${name}`);

/** The lines about the winner, whose offer is the first. */
const aboutWinner = ({ offers }: Project, describe: (firm: string, price: string) => string[]) =>
  offers.slice(0, 1).flatMap(({ firm, priceYuan }) => describe(firm, priceYuan.toFixed(2)));

export function candidates(project: Project): Document {
  const { name, offers, days, dates } = project;
  const rows = offers.map(({ firm, priceYuan }, index) => [
    `${ranks[index]}`,
    firm,
    priceYuan.toFixed(2),
    `${days}`,
  ]);
  return {
    title: `${name}中标候选人公示`,
    at: dates.listed,
    html:
      heading(project) +
      paragraphs(`本项目于${minute(dates.bidsClose)}开标，评标委员会推荐的中标候选人如下：`) +
      table(['排名', '中标候选人名称', '投标报价（元）', '工期（日历天）'], ...rows) +
      paragraphs('公示期为三日。对评标结果有异议的，请在公示期内以书面形式提出。') +
      contacts(project),
  };
}

export function award(project: Project): Document {
  const result = aboutWinner(project, (firm, price) => [`中标人：${firm}`, `中标金额：${price}元`]);
  return {
    title: `${project.name}中标结果公告`,
    at: project.dates.awarded,
    html:
      heading(project) +
      paragraphs('本项目评审已经结束，现将结果公告如下：', ...result, '公告期限：一个工作日。') +
      contacts(project),
  };
}

export function failure(project: Project): Document {
  return {
    title: `${project.name}流标公告`,
    at: project.dates.listed,
    html:
      heading(project) +
      paragraphs('至投标截止时，递交投标文件的投标人不足三家，本次招标失败。') +
      contacts(project),
  };
}

export function contract(project: Project): Document {
  const { name, owner, address, dates } = project;
  const terms = aboutWinner(project, (firm, price) => [
    `供应商（乙方）：${firm}`,
    `合同金额：${price}元`,
  ]);
  return {
    title: `${name}合同公告`,
    at: dates.signed,
    html:
      heading(project) +
      paragraphs(
        `采购人（甲方）：${owner}`,
        ...terms,
        `履约地点：${address}`,
        `合同签订日期：${date(dates.signed)}`,
      ),
  };
}

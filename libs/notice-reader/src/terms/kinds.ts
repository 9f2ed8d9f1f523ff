import { noticeKind, type NoticeKind } from '@tw/vocabulary';
import { firstTerm, termNamed, type TermTable } from './term-table';

const kindWords: TermTable<NoticeKind> = [
  ['failed', /废标|流标|终止|失败|异常/],
  ['amendment', /变更|更正|澄清|答疑|补遗|延期|补充|暂停|中止|恢复/],
  ['other', /单一来源.{0,4}公示/],
  ['candidates', /候选人|评标结果|评标公示|预中标/],
  ['contract', /合同/],
  ['award', /中标|成交|结果|中选/],
  ['intention', /意向/],
  ['preview', /预告|招标计划|预公告|需求公示|征求意见/],
  ['prequalification', /资格预审|资审/],
  ['tender', /招标|采购|磋商|谈判|询价|比选|竞价|单一来源/],
  ['other', /其[他它]|开标记录/],
];

/** A cell of a notice-type column: a kind's own name, or any usual Chinese label. */
export const parseKind = (label: string): NoticeKind | null =>
  termNamed(noticeKind.options, label.trim().toLowerCase()) ?? firstTerm(kindWords, label);

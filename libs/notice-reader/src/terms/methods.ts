import type { ProcurementMethod } from '@tw/vocabulary';
import { firstTerm, type TermTable } from './term-table';

const methodWords: TermTable<ProcurementMethod> = [
  ['框架协议', /框架协议/],
  ['单一来源', /单一来源/],
  ['竞争性磋商', /磋商/],
  ['竞争性谈判', /谈判|竞谈/],
  ['询价', /询价|询比/],
  ['比选', /比选/],
  ['竞价', /竞价|反拍/],
  ['邀请招标', /邀请招标|^邀请$/],
  ['公开招标', /公开招标|^公开$/],
];

export const parseMethod = (label: string) => firstTerm(methodWords, label);

import { shanghaiMinute } from '@tw/vocabulary';
import type { Project } from '../project';

/** One notice of a project, before it has an address. */
export interface Document {
  title: string;
  at: number;
  html: string;
}

export const paragraphs = (...lines: string[]) => lines.map((line) => `<p>${line}</p>`).join('');

export const table = (...rows: string[][]) =>
  `<table>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`;

export const minute = (instant: number) =>
  shanghaiMinute(instant).replace(/(\d+)-(\d+)-(\d+) (\d+):(\d+)/, '$1年$2月$3日$4时$5分');

export const date = (instant: number) => minute(instant).slice(0, 11);

export const wan = (yuan: number) => (yuan / 10_000).toFixed(2);

/** The numbers are placeholders that no exchange gives out. */
export function contacts({ trade, owner, agent, address, place }: Project) {
  const [ownerLabel, agentLabel] = trade.works
    ? ['招标人', '招标代理机构']
    : ['采购人', '采购代理机构'];
  return paragraphs(
    `${ownerLabel}：${owner}`,
    `地址：${address}`,
    '联系人：项目部',
    `电话：${place.dialCode}-00000001`,
    `${agentLabel}：${agent}`,
    '联系人：招标部',
    `电话：${place.dialCode}-00000002`,
  );
}

import type { PartyRole } from './notice-terms';

export const partyLabels: Record<PartyRole, string> = {
  owner: '招标人',
  agent: '代理机构',
  candidate: '候选人',
  winner: '中标人',
};

/** `甲、乙等 5 家` */
export const nameFirms = (names: string[], shown: number) =>
  names.slice(0, shown).join('、') + (names.length > shown ? `等 ${names.length} 家` : '');

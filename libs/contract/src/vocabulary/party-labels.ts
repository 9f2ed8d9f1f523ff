import type { PartyRole } from './notice-terms';

export const partyLabels: Record<PartyRole, string> = {
  owner: '招标人',
  agent: '代理机构',
  candidate: '候选人',
  winner: '中标人',
};

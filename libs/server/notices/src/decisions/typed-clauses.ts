import type { ReadClauses, TypedClauses } from '@tw/contract-curation';
import { readNotice } from '@tw/notice-reader';

const requirementsIn = (clause: string) =>
  readNotice({ title: '招标公告', text: `投标人资格要求\n${clause}` }).facts.requirements;

/** Reads what staff have typed as the clauses of a call. Words of a demand that name nothing known stay as they are. */
export function readTypedClauses({ demand, projectManager, pastWork }: TypedClauses): ReadClauses {
  return {
    demand: demand
      ? (requirementsIn(`资质要求：投标人须具备${demand}`).demand ?? {
          type: 'unread',
          words: demand,
        })
      : null,
    manager: projectManager ? requirementsIn(`项目负责人要求：${projectManager}`).manager : null,
    track: pastWork ? requirementsIn(`业绩要求：${pastWork}`).track : null,
  };
}

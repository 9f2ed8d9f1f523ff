import { missingNotice } from '../presenting/access';
import type { Repositories } from '../storage/repositories';

export const byStaff = { cause: 'correction', batchId: null } as const;

/** A notice that members can see, with its records and what stands on them. */
export async function caseOf({ notices, records, decisions }: Repositories, id: number) {
  const [notice] = await notices.byIds([id]);
  if (!notice) throw missingNotice();
  return {
    notice,
    pages: (await records.byNotice([id])).get(id) ?? [],
    rulings: (await decisions.rulings([id])).get(id),
  };
}

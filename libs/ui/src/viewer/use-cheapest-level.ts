import { endpoint } from '@tw/api';
import { listMemberLevels } from '@tw/contract';
import type { UpgradeHint } from '@tw/vocabulary';

const { useQuery: useLevels } = endpoint(listMemberLevels).query({ quiet: true });

/** The lowest level that grants a right, once the levels have loaded. */
export function useCheapestLevel(lacking: UpgradeHint['lacking'] | null): UpgradeHint['level'] {
  const { data } = useLevels(undefined, { skip: lacking === null });
  const level = data?.sysMemberlevelList.find(({ rights }) =>
    rights.granted.some((granted) => granted === lacking),
  );
  return level ? { id: level.id, name: level.mlevelname } : null;
}

import { provincesKept, type MemberLevel } from '@tw/contract';
import { useViewer } from '@tw/ui';
import { useState } from 'react';

/** What a lock or a link asks for. */
export interface Offer {
  level: MemberLevel | undefined;
  /** The member's own, where this is empty. */
  provinces: string[];
}

const distinct = (provinces: string[]) => [...new Set(provinces)];

/** The level on offer, or else the member's own or the cheapest, until they choose another. */
export function useLevelChoice(levels: MemberLevel[], offer: Offer) {
  const { level: held, provinces: heldProvinces } = useViewer();
  const [chosen, choose] = useState(offer.level);
  const [picked, pick] = useState<string[]>();

  const level = chosen ?? levels.find(({ rank }) => rank === Math.max(1, held.rank));
  if (!level) return undefined;
  const most = level.rights.provinces;
  const kept = most === null ? [] : provincesKept({ ...held, provinces: heldProvinces }, level);
  const wanted = picked ?? (offer.provinces.length > 0 ? offer.provinces : (heldProvinces ?? []));
  const provinces = distinct([...kept, ...wanted]).slice(0, Math.max(most ?? 0, kept.length));

  return { level, choose, isChosen: chosen !== undefined, provinces, kept, pick };
}

export type LevelChoice = NonNullable<ReturnType<typeof useLevelChoice>>;

import type { Limit, Right, Rights, StaffRole } from '@tw/vocabulary';
import type { Refusal } from './refusal';

/** Who is signed in. */
export interface Principal {
  userId: number;
  /** The main account, whose level, quotas and company a sub-account shares; else the user's own id. */
  accountId: number;
  brand: string;
  /** Null where a job or an API key acts for the user. */
  sessionId: number | null;
  /** Empty for a member. */
  staffRoles: StaffRole[];
  suspended: boolean;
}

/** An administrator acts in every role. */
export const actsAs = ({ staffRoles }: Pick<Principal, 'staffRoles'>, ...roles: StaffRole[]) =>
  staffRoles.some((role) => role === 'admin' || roles.includes(role));

/** Who is signed in, and what their level allows today. */
export interface Viewer extends Principal {
  level: { id: number; name: string; endsAt: number | null };
  rights: Rights;
  /** Where `rights` hold; null is everywhere. An unknown province counts as inside. */
  provinces: string[] | null;
  /** The registered user's rights, which hold outside `provinces`. */
  baseRights: Rights;
}

/** What the access hook needs from the libs above. */
export interface Gate {
  /** Throws a `Refusal` where the token is no live session of this brand. */
  viewerOf(token: string, brand: string): Promise<Viewer>;
  /** Throws a `Refusal` where the key is no live API key of this brand. */
  viewerOfKey(key: string, brand: string): Promise<Viewer>;
  upgradeRefusal(viewer: Viewer, lacking: Right | Limit): Promise<Refusal>;
}

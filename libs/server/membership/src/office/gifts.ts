import { randomUUID } from 'node:crypto';
import type { StoredGrant } from '../periods/grants.repository';

const giftPrefix = 'gift-';

export const newGiftKey = () => giftPrefix + randomUUID();

export const isGift = ({ key }: StoredGrant) => key?.startsWith(giftPrefix) ?? false;

/** A trial and a grant from the command line have no key; a sale's is its order number. */
export const isBought = (grant: StoredGrant) => grant.key !== null && !isGift(grant);

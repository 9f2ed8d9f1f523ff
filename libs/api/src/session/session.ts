import { createAction, createReducer } from '@reduxjs/toolkit';
import type { UpgradeHint } from '@tw/vocabulary';

interface Ending {
  text: string;
  /** The brand's support phone follows the text. */
  withPhone: boolean;
}

interface Session {
  token: string | null;
  /** Why the server ended the session, until the member has read it. */
  ended: Ending | null;
  /** Whoever signs in after a deliberate sign-out starts from the home page. */
  leftByChoice: boolean;
  /** Replies older than this are asked for again when a page next uses them. */
  refreshedAt: number;
}

export interface WithSession {
  session: Session;
}

export const signedIn = createAction<{ token: string }>('session/signedIn');

/** Forgets the token, the cache and every feature's state. */
export const signedOut = createAction('session/signedOut', (how?: { forced: boolean }) => ({
  payload: how,
}));

export const sessionEnded = createAction<Ending>('session/ended');

/** What the member lacks, the level that has it, or both. The server's `UpgradeHint` is one. */
export interface UpgradeWish extends Partial<Omit<UpgradeHint, 'level'>> {
  level: { name: string } | null;
}

/** Asks for the upgrade dialog: for a wish, or with none for plain browsing. */
export const upgradeNeeded = createAction('session/upgradeNeeded', (wish?: UpgradeWish) => ({
  payload: wish,
}));

export const pageRefreshed = createAction('session/pageRefreshed', () => ({ payload: Date.now() }));

export const newSession = (token: string | null): Session => ({
  token,
  ended: null,
  leftByChoice: false,
  refreshedAt: 0,
});

export const sessionReducer = createReducer(newSession(null), (on) =>
  on
    .addCase(signedIn, (_, { payload }) => newSession(payload.token))
    .addCase(signedOut, (_, { payload }) => ({
      ...newSession(null),
      leftByChoice: !payload?.forced,
    }))
    .addCase(sessionEnded, (session, { payload }) => ({ ...session, ended: payload }))
    .addCase(pageRefreshed, (session, { payload }) => ({ ...session, refreshedAt: payload })),
);

export const selectSession = (state: WithSession) => state.session;

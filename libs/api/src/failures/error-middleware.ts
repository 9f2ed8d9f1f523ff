import { isRejectedWithValue, type Middleware } from '@reduxjs/toolkit';
import type { RequestMeta } from '../calls/base-query';
import {
  selectSession,
  sessionEnded,
  signedOut,
  upgradeNeeded,
  type WithSession,
} from '../session/session';
import type { SessionPolicy } from '../session/token-storage';
import { errorCatalogue } from './catalogue';
import { isFailure, upgradeHintOf, type Failure } from './failure';
import { toast } from './toast';

interface RejectionMeta {
  arg: { type: 'query' | 'mutation' };
  baseQueryMeta: RequestMeta;
}

// This export goes on at the server after the browser has stopped waiting.
const outlivesTimeout = (url: string) => url.startsWith('/workbench/api/winprojectdb/export');
const isTracking = (url: string) => url.startsWith('/workbench/buyPoint/');

/** Carries out the error catalogue for every failed call. */
export const errorMiddleware =
  ({ signInAgainDelayMs }: SessionPolicy): Middleware<object, WithSession> =>
  ({ dispatch, getState }) => {
    const session = () => selectSession(getState());

    function signOut(token: string) {
      if (session().token === token) dispatch(signedOut({ forced: true }));
    }

    function react(failure: Failure, { arg, baseQueryMeta: { url, quiet, token } }: RejectionMeta) {
      // A late reply to an earlier session says nothing about this one, and one dialog is enough.
      if (token !== session().token || session().ended || isTracking(url)) return;

      // A refused query shows as a locked page instead.
      const hint = upgradeHintOf(failure);
      if (hint && arg.type === 'mutation') dispatch(upgradeNeeded(hint));

      const reaction = errorCatalogue(failure);
      if (reaction.action === 'none') return;
      if (reaction.action === 'notify') {
        if (!quiet && !outlivesTimeout(url)) toast.warning(reaction.text);
      } else if (reaction.action === 'toast' || token === null) {
        if (!quiet) toast.error('text' in reaction ? reaction.text : failure.message);
      } else if (reaction.action === 'confirmSignOut') {
        dispatch(sessionEnded({ text: reaction.text, withPhone: reaction.withPhone ?? false }));
      } else if (reaction.action === 'signInAgain' && signInAgainDelayMs > 0) {
        toast.error(reaction.text);
        setTimeout(() => signOut(token), signInAgainDelayMs);
      } else {
        signOut(token);
      }
    }

    return (next) => (action) => {
      const result = next(action);
      if (isRejectedWithValue(action) && isFailure(action.payload)) {
        react(action.payload, action.meta as unknown as RejectionMeta);
      }
      return result;
    };
  };

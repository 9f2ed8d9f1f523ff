import {
  combineReducers,
  configureStore,
  createListenerMiddleware,
  type Middleware,
  type Reducer,
  type ThunkDispatch,
  type TypedStartListening,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { useDispatch } from 'react-redux';
import { api } from './calls/api';
import { clashesReducer } from './calls/clash';
import { errorMiddleware } from './failures/error-middleware';
import {
  newSession,
  sessionReducer,
  signedIn,
  signedOut,
  type WithSession,
} from './session/session';
import { tokenStorage, type SessionPolicy } from './session/token-storage';

type State = WithSession & { api: ReturnType<typeof api.reducer> };

export type AppDispatch = ThunkDispatch<State, unknown, UnknownAction>;
export const useAppDispatch = useDispatch.withTypes<AppDispatch>();

/** Registers a feature's reactions to actions. */
export type Listener = (startListening: TypedStartListening<State, AppDispatch>) => void;

interface StoreOptions {
  policy: SessionPolicy;
  reducers?: Record<string, Reducer>;
  listeners?: Listener[];
}

export function createStore({ policy, reducers, listeners = [] }: StoreOptions) {
  const storage = tokenStorage(policy);
  const combined = combineReducers({
    ...reducers,
    session: sessionReducer,
    clashes: clashesReducer,
    api: api.reducer,
  });
  const changesUser = (action: unknown) => signedIn.match(action) || signedOut.match(action);

  // Nothing of one user is left for the next: every slice starts again.
  const reducer: typeof combined = (state, action) =>
    combined(changesUser(action) ? { api: state?.api } : state, action);

  const followSession: Middleware<object, WithSession> = (store) => (next) => (action) => {
    if (signedIn.match(action)) storage.write(action.payload.token);
    if (signedOut.match(action)) storage.forget(store.getState().session.token);
    const result = next(action);
    if (changesUser(action)) store.dispatch(api.util.resetApiState());
    return result;
  };

  const listening = createListenerMiddleware<State, AppDispatch>();
  for (const listen of listeners) listen(listening.startListening);

  return configureStore({
    reducer,
    preloadedState: { session: newSession(storage.read()) },
    middleware: (defaults) =>
      // An upload carries a File, and the development checks are slow over long notices.
      defaults({ serializableCheck: false, immutableCheck: false })
        .prepend(listening.middleware)
        .concat(followSession, errorMiddleware(policy), api.middleware),
    devTools: false,
  });
}

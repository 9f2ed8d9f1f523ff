import { act, renderHook, waitFor } from '@testing-library/react';
import { call } from '@tw/contract';
import { noInput, noOutput, rawOutput } from '@tw/vocabulary';
import { Provider } from 'react-redux';
import { z } from 'zod';
import {
  createStore,
  endpoint,
  failureMessage,
  pageRefreshed,
  signedIn,
  upgradeNeeded,
  useDownload,
} from '..';
import { mockServer, refusal } from '../testing';
import { requestFor } from './request';

const server = mockServer();
const base = { summary: '', access: 'member', input: noInput, output: noOutput } as const;
const search = call({
  ...base,
  method: 'GET',
  path: '/notes',
  input: z.object({ word: z.string() }),
  output: z.string(),
});
const save = call({ ...base, method: 'POST', path: '/notes' });
const notes = endpoint(search).query({ provides: ['Notices'] });
const saving = endpoint(save).mutation({ invalidates: ['Notices'], quiet: true });

function start(listeners = []) {
  const store = createStore({
    policy: { tokenCookie: 'token', tokenInLocalStorage: false, signInAgainDelayMs: 0 },
    listeners,
  });
  store.dispatch(signedIn({ token: 'first' }));
  return { store, wrapper: ({ children }) => <Provider store={store}>{children}</Provider> };
}

it('puts each field in the path, a header or the query string', () => {
  const made = call({
    ...base,
    method: 'GET',
    path: '/notes/{name}',
    headers: { secret: 'x-secret' },
  });
  expect(
    requestFor(made, { name: 'a/b', secret: '密 码', ids: [1, 2], word: 'C++', absent: undefined }),
  ).toEqual({
    method: 'GET',
    url: '/notes/a%2Fb?ids=1&ids=2&word=C%2B%2B',
    headers: { 'x-secret': '%E5%AF%86%20%E7%A0%81' },
  });
});

it('sends a JSON body without the path fields', () => {
  const made = call({ ...base, method: 'PUT', path: '/notes/{id}' });
  expect(requestFor(made, { id: 3, text: null })).toMatchObject({
    url: '/notes/3',
    body: { text: null },
  });
});

it('sends an upload as a form, with its input in the query string', () => {
  const made = call({ ...base, method: 'POST', path: '/logo', upload: { maxBytes: 9 } });
  const { url, body } = requestFor(made, { file: new File(['png'], 'logo.png'), use: 'logo' });
  expect([url, body.has('file')]).toEqual(['/logo?use=logo', true]);
});

it('never lets a slow reply to the last query replace the reply to this one', async () => {
  let release;
  server.answer(search, ({ word }) =>
    word === '慢' ? new Promise((resolve) => (release = () => resolve(word))) : word,
  );
  const { store, wrapper } = start();
  const { result, rerender } = renderHook((word) => notes.useQuery({ word }), {
    wrapper,
    initialProps: '慢',
  });
  await waitFor(() => expect(release).toBeDefined());
  rerender('快');
  await waitFor(() => expect(result.current.data).toBe('快'));
  release();
  await waitFor(() => expect(notes.select({ word: '慢' })(store.getState()).data).toBe('慢'));
  expect(result.current.data).toBe('快');
});

it('asks again after a mutation or a refresh, and otherwise uses the cache', async () => {
  const asked = server.answer(search, (_, request) => request.headers.get('authorization'));
  server.answer(save, null);
  const { store } = start();
  const ask = () => store.dispatch(notes.initiate({ word: '路' }));
  expect((await ask()).data).toBe('Bearer first');
  await ask();
  expect(asked).toHaveLength(1);

  store.dispatch(pageRefreshed());
  await ask();
  expect(asked).toHaveLength(2);
  await store.dispatch(saving.initiate());
  await waitFor(() => expect(asked).toHaveLength(3));
});

it('offers an upgrade for a refused mutation, but leaves a refused query to its page', async () => {
  const hint = { lacking: 'monitors', level: null };
  server.answer(search, refusal('430', '权限不足', hint));
  server.answer(save, refusal('430', '权限不足', hint));
  const offers = [];
  const { store } = start([
    (listen) =>
      listen({ actionCreator: upgradeNeeded, effect: ({ payload }) => void offers.push(payload) }),
  ]);
  await store.dispatch(notes.initiate({ word: '路' }));
  const { error } = await store.dispatch(saving.initiate());
  expect([offers, failureMessage(error)]).toEqual([[hint], '权限不足']);
});

it('saves a download under the name that the server gives', async () => {
  const file = call({ ...base, method: 'GET', path: '/file', output: rawOutput });
  server.answer(
    file,
    new Response('a,b', {
      headers: { 'content-disposition': "attachment; filename*=UTF-8''%E6%A0%87%E8%AE%AF.csv" },
    }),
  );
  URL.createObjectURL = () => 'blob:file';
  const click = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const { result } = renderHook(() => useDownload(file), start());
  act(() => result.current[0]());
  await waitFor(() =>
    expect(click.mock.contexts.map((link) => link.download)).toEqual(['标讯.csv']),
  );
});

import { refusal } from '@tw/api/testing';
import type { Call } from '@tw/contract';
import type { Feature } from '../features/feature';
import { person, shows, type Words } from './person';
import { renderFeature, type mockWorkbench, type RenderOptions } from './render-feature';

type Visit = ReturnType<typeof person> & ReturnType<typeof renderFeature>;

interface PageTest extends RenderOptions {
  /** The calls that the page is drawn from. An empty reply that is left out is the blankest one. */
  loads: [call: Call, filled: unknown, empty?: unknown][];
  /** Calls that the page can do without, and their replies. */
  besides?: [call: Call, reply?: unknown][];
  /** What the page says with the empty replies. */
  empty: Words[];
  /** What it says with the filled ones. */
  filled: Words[];
  /** Its main action, which `act` takes on the filled page. A page that is only read has none. */
  action?: string;
  act?: (visit: Visit) => Promise<unknown>;
}

const cause = '服务正在维护';

/** Gives `page`, which declares one page's tests, and fails if a page of the feature has none. */
export function describePages(server: ReturnType<typeof mockWorkbench>, feature: Feature) {
  const { pages = [] } = feature;
  const tested = new Set<unknown>();

  it('has tests for every page', () => {
    const untested = pages.filter(({ component }) => !tested.has(component));
    expect(untested.map(({ path }) => path)).toEqual([]);
  });

  const open = (at: string, options?: RenderOptions): Visit => ({
    ...renderFeature(feature, { ...options, at }),
    ...person(),
  });

  function declare(path: string, test: PageTest) {
    const { at = path, loads, besides = [], empty, filled, action, act } = test;
    function load(state: 'empty' | 'filled') {
      for (const [call, reply] of besides) server.reply(call, reply);
      for (const [call, full, bare] of loads) server.reply(call, state === 'filled' ? full : bare);
    }

    // Each drawing of a page is slow, so a test goes through two states.
    for (const [call] of loads)
      it(`says why ${call.path} failed, and that it is empty after a retry`, async () => {
        load('empty');
        server.answer(call, refusal('503', cause));
        const { sees, seesNo, press } = open(at, test);
        await sees(`加载失败 ${cause}`);
        expect(empty.every(shows)).toBe(false);

        load('empty');
        await press('重试');
        await sees(...empty);
        await seesNo('加载失败');
        expect(filled.every(shows)).toBe(false);
      });

    it(`shows what it holds${action ? `, and ${action}` : ''}`, async () => {
      load('filled');
      const visit = open(at, test);
      await visit.sees(...filled);
      expect(empty.every(shows)).toBe(false);
      await act?.(visit);
    });
  }

  /** A page that is not drawn from loaded data gives a function, with tests of its own. */
  function page(path: string, test: PageTest | (() => void)) {
    const found = pages.find((one) => one.path === path);
    if (!found) throw new Error(`The feature has no page at ${path}`);
    tested.add(found.component);
    describe(`${found.title} (${path})`, () =>
      typeof test === 'function' ? test() : declare(path, test));
  }

  return { page, open };
}

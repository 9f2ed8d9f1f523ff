import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { signedIn, signedOut } from '@tw/api';
import { mockServer } from '@tw/api/testing';
import {
  addBuyPoint,
  getPhoneConfig,
  getUserInfo,
  listDictDetails,
  listFalseFriends,
  listIndustries,
  listNoticeChannels,
  selAreaArray,
  type Call,
} from '@tw/contract';
import { industry, noticeKind, noticeKinds } from '@tw/vocabulary';
import { Suspense, type ReactNode } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router';
import type { BrandConfig } from '../brand/brand-config';
import type { Feature } from '../features/feature';
import { SiteContext } from '../features/site';
import { Slot } from '../features/slot';
import { createFeatureStore, Providers } from '../providers';
import { ViewerContext } from '../viewer/use-viewer';
import { complete } from './complete';
import { testBrand, testNow, testViewer, type ViewerChanges } from './fixtures';

const city = (name: string, ...counties: string[]) => ({ name, counties });
const areas = [
  { name: '北京市', children: [city('北京市', '朝阳区')] },
  { name: '江苏省', children: [city('南京市', '江宁区'), city('苏州市')] },
  { name: '浙江省', children: [city('杭州市'), city('宁波市')] },
];

/** `mockServer`, with answers to the calls that any page may make. */
export function mockWorkbench(brand: BrandConfig = testBrand) {
  const server = mockServer();
  const { name, tagline, phone, landLine, constructionCourse, footerText, filingNumber } = brand;
  const settings = {
    name,
    tagline,
    phone,
    landLine,
    constructionCourse,
    footerText,
    filingNumber,
    demo: false,
    now: testNow,
  };
  beforeEach(() => {
    localStorage.clear();
    sessionStorage.clear();
    server.answer(getPhoneConfig, settings);
    server.answer(getUserInfo, testViewer());
    server.answer(selAreaArray, areas);
    server.answer(listFalseFriends, []);
    server.answer(listDictDetails, { total: 0, items: [] });
    server.answer(
      listNoticeChannels,
      noticeKind.options.map((kind) => ({ kind, ...noticeKinds[kind] })),
    );
    server.answer(listIndustries, industry.options);
    server.answer(addBuyPoint, null);
  });

  /** `answer`, with a reply that names only the fields that matter and must suit the contract. */
  const reply = (call: Call, given?: unknown) =>
    server.answer(call, given instanceof Response ? given : complete(call.output, given));

  return { ...server, reply, settings };
}

export interface RenderOptions {
  /** The address to open, without the base. */
  at?: string;
  /** Null for a visitor who has not signed in. */
  viewer?: ViewerChanges | null;
  brand?: Partial<BrandConfig>;
  /** Drawn beside the page: a slot, or a component under test. */
  children?: ReactNode;
}

const Elsewhere = () => null;

/** Draws a feature's pages and overlays without the frame. The global `location` shows where links lead. */
export function renderFeature(
  feature: Feature,
  { at = '/', viewer = {}, brand: changes, children }: RenderOptions = {},
) {
  const brand = { ...testBrand, ...changes };
  const { pages = [] } = feature;
  const store = createFeatureStore(brand, [feature]);
  store.dispatch(viewer ? signedIn({ token: 'test-token' }) : signedOut());
  history.replaceState(null, '', at);

  const view = render(
    <Providers brand={brand} features={[feature]} store={store}>
      <BrowserRouter>
        <ViewerContext value={viewer && testViewer(viewer)}>
          <SiteContext
            value={{
              pages: [...pages, { path: '*', title: '', component: Elsewhere }],
              menu: [],
              homePath: '/dashboard',
            }}
          >
            <Suspense>
              <Routes>
                {pages.map(({ path, component }) => (
                  <Route key={path} path={path} Component={component} />
                ))}
                <Route path="*" Component={Elsewhere} />
              </Routes>
              {children}
            </Suspense>
            {viewer && <Slot name="overlay" props={{}} />}
          </SiteContext>
        </ViewerContext>
      </BrowserRouter>
    </Providers>,
  );
  return { ...view, store, user: userEvent.setup() };
}

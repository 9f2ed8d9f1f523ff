import { workbenchBase } from '@tw/contract';
import {
  createFeatureStore,
  DemoMark,
  ErrorBoundary,
  Loading,
  Providers,
  type BrandConfig,
  type Feature,
} from '@tw/ui';
import { Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Route, Routes } from 'react-router';
import { ForcedLogout } from './guard/forced-logout';
import { Guard } from './guard/guard';
import { PublicPage } from './guard/public-page';

interface Shell {
  brand: BrandConfig;
  features: Feature[];
}

export function Workbench({ brand, features }: Shell) {
  const [store] = useState(() => createFeatureStore(brand, features));
  const [pages] = useState(() => features.flatMap((feature) => feature.pages ?? []));
  return (
    <Providers brand={brand} features={features} store={store}>
      <BrowserRouter basename={workbenchBase}>
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <Routes>
              {pages
                .filter(({ access }) => access === 'public')
                .map((page) => (
                  <Route key={page.path} path={page.path} element={<PublicPage page={page} />} />
                ))}
              <Route path="*" element={<Guard pages={pages} />} />
            </Routes>
          </Suspense>
          <ForcedLogout />
        </ErrorBoundary>
        <DemoMark />
      </BrowserRouter>
    </Providers>
  );
}

export function mountWorkbench(shell: Shell) {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <Workbench {...shell} />,
  );
}

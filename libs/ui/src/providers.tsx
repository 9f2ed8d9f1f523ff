import CssBaseline from '@mui/material/CssBaseline';
import Fade from '@mui/material/Fade';
import GlobalStyles from '@mui/material/GlobalStyles';
import { ThemeProvider } from '@mui/material/styles';
import { createStore, selectClashQuestion } from '@tw/api';
import { SnackbarProvider } from 'notistack';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { Provider, useSelector } from 'react-redux';
import type { BrandConfig } from './brand/brand-config';
import { BrandContext } from './brand/use-brand';
import type { Feature } from './features/feature';
import { FeaturesContext } from './features/slot';
import { ToastCard } from './page/toast-card';
import { workbenchTheme } from './theme/theme';
import { useThemeColour } from './theme/theme-colour';

export const createFeatureStore = (brand: BrandConfig, features: Feature[]) =>
  createStore({
    policy: brand.session,
    reducers: Object.fromEntries(features.flatMap(({ reducers = {} }) => Object.entries(reducers))),
    listeners: features.flatMap(({ listeners = [] }) => listeners),
  });

const toastCards = { default: ToastCard, success: ToastCard, warning: ToastCard, error: ToastCard };

// A toast sits in the middle of the window, so it must let clicks through.
const toastStyles = { 'body .toasts': { top: '50%', '& *': { pointerEvents: 'none !important' } } };

const ClashDialog = lazy(() => import('./forms/clash-dialog'));

function Clashes() {
  const question = useSelector(selectClashQuestion);
  return <Suspense>{question && <ClashDialog {...question} />}</Suspense>;
}

interface Props {
  brand: BrandConfig;
  features: Feature[];
  store: ReturnType<typeof createFeatureStore>;
  children: ReactNode;
}

/** What every page may rely on: store, brand, slots, theme and toasts, and the question about edits that clash. */
export function Providers({ brand, features, store, children }: Props) {
  const [colour] = useThemeColour();
  const theme = useMemo(() => workbenchTheme(colour), [colour]);
  return (
    <Provider store={store}>
      <ThemeProvider theme={theme}>
        <CssBaseline />
        <GlobalStyles styles={toastStyles} />
        <SnackbarProvider
          maxSnack={1}
          anchorOrigin={{ vertical: 'top', horizontal: 'center' }}
          classes={{ containerRoot: 'toasts' }}
          Components={toastCards}
          TransitionComponent={Fade}
        />
        <Clashes />
        <BrandContext value={brand}>
          <FeaturesContext value={features}>{children}</FeaturesContext>
        </BrandContext>
      </ThemeProvider>
    </Provider>
  );
}

import useMediaQuery from '@mui/material/useMediaQuery';
import { endpoint } from '@tw/api';
import { getPayOptions, type PayType } from '@tw/contract';

export const { useQuery: usePayOptions } = endpoint(getPayOptions).query();

export const useIsPhone = () =>
  useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });

/** A phone cannot scan its own screen, so Alipay's mobile page leads there and replaces its code. */
export function payModesFor(offered: readonly PayType[], isPhone: boolean): PayType[] {
  const desktop = offered.filter((mode) => mode !== 'alipayWap');
  if (!isPhone || !offered.includes('alipayWap')) return desktop;
  return ['alipayWap', ...desktop.filter((mode) => mode !== 'alipayScan' && mode !== 'alipayWeb')];
}

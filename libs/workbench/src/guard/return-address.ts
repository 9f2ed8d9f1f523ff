import { paths } from '@tw/contract';

const origin = 'https://workbench.invalid';

/** An address inside the workbench, without its base. Anything else becomes the home page. */
export function insideAddress(address: string | null) {
  if (!address?.startsWith('/')) return '/';
  try {
    // The URL parser is the judge: it reads `/\host` and `/<tab>/host` as another site.
    const url = new URL(address, origin);
    const path = url.pathname.replace(/^(\/admin)+(?=\/|$)/, '') || '/';
    const leaves = url.origin !== origin || path.startsWith('//') || path === paths.signIn;
    return leaves ? '/' : path + url.search + url.hash;
  } catch {
    return '/';
  }
}

export const signInAddress = (returnTo: string) =>
  returnTo === '/'
    ? paths.signIn
    : `${paths.signIn}?${new URLSearchParams({ redirect: returnTo })}`;

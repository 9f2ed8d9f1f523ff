import type { SessionPolicy } from '@tw/api';
import type { PagePath } from '@tw/contract';
import type { BrandDefaults } from '@tw/vocabulary';

/** A link by the path of its menu entry, or a dropdown of such links. */
type TopBarLink = { title: string; path: PagePath } | { title: string; paths: PagePath[] };

/** All that sets one brand apart in the browser. */
export interface BrandConfig extends Omit<BrandDefaults, 'terms' | 'portOffset'> {
  session: SessionPolicy;
  /** White strokes on a 32 by 32 tile, and a filled detail in the accent colour. */
  logo: { strokes: string; detail: string };
  topBarLinks: TopBarLink[];
  linksToPublicSite: boolean;
  /** The pages that the user popover lists, by path. */
  userMenu: PagePath[];
  /** Whether a first SMS sign-in asks for the company's name. */
  asksCompanyOnSignUp: boolean;
  /** Added to the address of the standard payment page. */
  purchaseParams: Record<string, string>;
}

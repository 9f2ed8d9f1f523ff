import { siteHome, sitePrices, siteTerms } from '@tw/contract';
import { hasSiteCookie } from '@tw/server-identity';
import type { UpToMembership } from '@tw/server-membership';
import { RawReply, route, type Brand, type Markup } from '@tw/server-platform';
import { frame } from './frame';
import { home } from './home';
import { prices } from './prices';
import { terms } from './terms';

export function createSite({ platform: { demo }, identity, membership }: UpToMembership) {
  const page = (call: typeof siteHome, title: string, draw: (brand: Brand) => Promise<Markup>) =>
    route(call, async ({ brand, client }) => {
      const signedIn = hasSiteCookie(brand, client);
      const { text } = frame({ brand, title, signedIn, demo, content: await draw(brand) });
      return new RawReply(text, { 'content-type': 'text/html; charset=utf-8' });
    });

  return {
    routes: [
      page(siteHome, '首页', async (brand) => home(brand, identity)),
      page(sitePrices, '会员价格', async ({ id }) => prices(await membership.levels(id), identity)),
      page(siteTerms, '服务条款', async ({ id }) => terms(await identity.termsOf(id))),
    ],
  };
}

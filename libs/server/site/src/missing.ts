import { hasSiteCookie } from '@tw/server-identity';
import { html, type Client, type Platform } from '@tw/server-platform';
import { frame } from './frame';

const title = '页面不存在';

const content = html`<section class="wrap terms">
  <h1>${title}</h1>
  <p>地址可能输错了，或者页面已经移走。</p>
  <p><a class="button" href="/">返回首页</a></p>
</section>`;

export async function missingPage({ brands, demo }: Platform, brandId: string, client: Client) {
  const brand = await brands.get(brandId);
  return frame({ brand, title, signedIn: hasSiteCookie(brand, client), demo, content }).text;
}

import { siteHome, sitePrices, siteTerms } from '@tw/contract';
import { startMembership } from '@tw/server-membership/testing';
import { createSite } from './site';

let server: Awaited<ReturnType<typeof startMembership>>;

beforeAll(async () => {
  server = await startMembership();
  await server.mount(createSite(server));
});

it("lists the brand's levels with their prices, what each adds and where to buy it", async () => {
  const { body, headers } = await server.reply(sitePrices, {});
  expect(headers['content-type']).toBe('text/html; charset=utf-8');
  expect(body).toMatch(/高级会员[^¥]*¥2,980<\/strong> \/ 年/);
  expect(body).toContain('新增：企业与行业报告、行业排行<');
  expect(body).toContain('href="/admin/pay/standard?level=3">开通高级会员<');
});

it("wears the brand's colours", async () => {
  expect((await server.reply(siteHome, {})).body).toContain('--deep: #123; --bright: #246');
});

it('offers the workbench to a browser that has signed in to this brand', async () => {
  const headers = { cookie: 'theme=1; alpha-signed-in=1' };
  expect((await server.reply(siteHome, {}, { headers })).body).toContain('进入工作台');
  expect((await server.reply(siteHome, {}, { headers, brand: 'beta' })).body).not.toContain(
    '进入工作台',
  );
});

it("shows announced terms after those in force, and keeps the operator's text as text", async () => {
  const markup = '"><script>alert(1)</script>';
  await server.platform.brands.change('alpha', {
    name: markup,
    tagline: markup,
    footerText: markup,
  });
  const sections = [{ heading: markup, paragraphs: [markup] }];
  await server.addMember();
  await server.identity.publishTerms('alpha', { title: markup, sections });

  expect((await server.reply(siteTerms, {})).body).toMatch(
    /2026-04-04 生效[^]*测试条款[^]*尚未生效/,
  );
  for (const page of [siteHome, sitePrices, siteTerms]) {
    const { body } = await server.reply(page, {});
    expect(body).not.toContain('<script');
    expect(body).toContain('&#34;&#62;&#60;script&#62;');
  }
});

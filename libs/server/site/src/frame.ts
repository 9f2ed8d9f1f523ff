import { sitePrices, siteTerms, workbenchBase } from '@tw/contract';
import { html, type Brand, type Markup } from '@tw/server-platform';
import { styles } from './styles';

interface Page {
  brand: Brand;
  title: string;
  signedIn: boolean;
  demo: boolean;
  content: Markup;
}

const colourVariables = ({ colours: { deep, bright, accent } }: Brand) =>
  `--deep: ${deep}; --bright: ${bright}; --accent: ${accent}`;

export const frame = ({ brand, title, signedIn, demo, content }: Page) =>
  html`<!doctype html>
    <html lang="zh-CN">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content="${brand.tagline}" />
        <title>${title} - ${brand.name}</title>
        <link rel="icon" href="${workbenchBase}/favicon.svg" />
        ${styles}
      </head>
      <body style="${colourVariables(brand)}">
        <header>
          <div class="wrap">
            <a class="brand" href="/">
              <img src="${workbenchBase}/favicon.svg" alt="" width="32" height="32" />
              ${brand.name}${demo && '（演示）'}
            </a>
            <nav>
              <a href="${sitePrices.path}">会员价格</a>
              <a href="${siteTerms.path}">服务条款</a>
              <a class="button" href="${workbenchBase}/">${signedIn ? '进入工作台' : '登录'}</a>
            </nav>
          </div>
        </header>
        <main>${content}</main>
        <footer class="quiet">
          <div class="wrap">
            ${[`客服 ${brand.phone}`, brand.footerText, brand.filingNumber].filter(Boolean).join(' · ')}
          </div>
        </footer>
      </body>
    </html>`;

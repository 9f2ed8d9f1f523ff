import type { TermsVersion } from '@tw/contract';
import { html } from '@tw/server-platform';
import { shanghaiDay } from '@tw/vocabulary';

const article = ({ title, sections }: TermsVersion, dateLine: string) => html`
  <article class="card">
    <h2>${title}</h2>
    <p class="quiet">${dateLine}</p>
    ${sections.map(
      ({ heading, paragraphs }) =>
        html`<h3>${heading}</h3>
          ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`,
    )}
  </article>
`;

export const terms = ({
  current,
  upcoming,
}: {
  current: TermsVersion;
  upcoming: TermsVersion | null;
}) => html`
  <section class="wrap terms">
    <h1>服务条款</h1>
    ${upcoming && html`<p>新版条款将于 ${shanghaiDay(upcoming.effectiveAt)} 生效，全文附于现行条款之后。</p>`}
    ${article(current, `现行第 ${current.version} 版，${shanghaiDay(current.effectiveAt)} 起生效`)}
    ${upcoming && article(upcoming, `第 ${upcoming.version} 版，尚未生效`)}
  </section>
`;

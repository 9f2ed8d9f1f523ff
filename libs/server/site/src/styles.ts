import { html } from '@tw/server-platform';

export const styles = html`<style>
  * {
    box-sizing: border-box;
  }
  body {
    display: flex;
    flex-direction: column;
    min-height: 100vh;
    margin: 0;
    color: #1b2433;
    background: #f6f7f9;
    font:
      16px/1.7 system-ui,
      'PingFang SC',
      'Microsoft YaHei',
      'Noto Sans CJK SC',
      sans-serif;
  }
  a {
    color: inherit;
  }
  h1,
  h2,
  h3 {
    margin: 0;
    line-height: 1.35;
  }
  main {
    flex: 1;
  }
  .wrap {
    max-width: 1160px;
    margin: 0 auto;
    padding-inline: 20px;
  }
  .quiet {
    color: #566173;
  }
  header {
    background: #fff;
    border-bottom: 1px solid #e3e7ee;
  }
  header .wrap {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 24px;
    padding-block: 12px;
  }
  header a {
    text-decoration: none;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 18px;
    font-weight: 600;
  }
  nav {
    display: flex;
    align-items: center;
    gap: 20px;
    font-size: 15px;
  }
  .button {
    display: inline-block;
    padding: 6px 18px;
    border-radius: 6px;
    color: #fff;
    background: var(--deep);
    font-weight: 600;
    text-decoration: none;
  }
  .hero {
    padding-block: clamp(48px, 9vw, 112px);
    color: #fff;
    background: radial-gradient(circle at 85% 0, var(--bright), var(--deep) 65%);
  }
  .hero h1 {
    max-width: 20em;
    word-break: keep-all;
    overflow-wrap: anywhere;
    font-size: clamp(28px, 4vw, 46px);
  }
  .hero p {
    max-width: 44em;
    margin: 20px 0 32px;
    opacity: 0.9;
    font-size: 18px;
  }
  .hero .button {
    margin-right: 20px;
    padding: 10px 28px;
    color: #1b2433;
    background: var(--accent);
  }
  section.wrap {
    padding-block: 48px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--card), 100%), 1fr));
    gap: 16px;
    margin-top: 24px;
  }
  .card {
    padding: 22px;
    border: 1px solid #e3e7ee;
    border-radius: 10px;
    background: #fff;
    overflow-wrap: anywhere;
  }
  .card p {
    margin: 8px 0 0;
    font-size: 15px;
  }
  .card h2 {
    font-size: 18px;
  }
  .abilities h3 {
    padding-left: 10px;
    border-left: 3px solid var(--bright);
  }
  .level {
    display: flex;
    flex-direction: column;
  }
  .level p:last-of-type {
    flex: 1;
    margin: 0 0 16px;
  }
  .level .button {
    border: 1px solid;
    color: var(--deep);
    background: none;
    text-align: center;
  }
  .price strong {
    color: var(--deep);
    font-size: 30px;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 4px;
    margin: 12px 0;
    padding-block: 12px;
    border-block: 1px solid #e3e7ee;
    font-size: 14px;
  }
  dd {
    margin: 0;
    text-align: right;
  }
  .terms {
    max-width: 820px;
  }
  .terms h3 {
    margin-top: 28px;
  }
  .terms article {
    margin-top: 24px;
  }
  footer {
    padding-block: 24px;
    border-top: 1px solid #e3e7ee;
    font-size: 14px;
  }
  @media (max-width: 540px) {
    nav {
      width: 100%;
    }
    nav .button {
      margin-left: auto;
    }
  }
</style>`;

import { type ProblemIn, problemTable } from '@tw/server-intake';
import { type SourceProblem, wordsOf as problemWords } from '../problems';

const wordings = {
  // Why an address gives no rows.
  notAnAddress: () => ({
    en: 'this is not a web address: it must begin with http:// or https://, and hold no password',
    zh: '这不是网址：应以 http:// 或 https:// 开头，且不含账号密码',
  }),
  closed: ({ label, basis }: { label: string; basis: string }) => ({
    en: `the catalogue lists ${label} as closed to collectors (${basis})`,
    zh: `“${label}”已知无法采集。${basis.replace(/。$/, '')}`,
  }),
  stopped: problemWords,
  refused: ({ status }: { status: number }) => ({
    en: `the site answered HTTP ${status}`,
    zh: `网站没有返回这个页面（HTTP ${status}）`,
  }),
  throttled: () => ({
    en: 'the site refuses the request, or says that requests are too frequent',
    zh: '网站拒绝了访问，或提示访问过于频繁',
  }),
  challenge: () => ({
    en: 'the site sends a script challenge in place of the page, and a collector never passes one',
    zh: '网站要求先通过脚本验证，采集器不会绕过它',
  }),
  captcha: () => ({
    en: 'the site asks for a captcha, and a collector never passes one',
    zh: '网站要求输入验证码，采集器不会绕过它',
  }),
  signIn: () => ({ en: 'the site asks for a sign-in', zh: '网站要求登录，无法采集' }),
  shell: () => ({
    en: "the page is a shell whose rows a script loads: give the address of the list's JSON, which a browser's network panel shows",
    zh: '这个页面的列表由脚本加载。请在浏览器开发者工具的“网络”中找到列表的数据地址，再粘贴到这里',
  }),
  familyFailed: ({ family, fault }: { family: string; fault: SourceProblem }) => ({
    en: `the page is a script shell of ${family}, but its usual list request gave no rows (${problemWords(fault).en})`,
    zh: `这是 ${family} 的页面，列表由脚本加载，但按常见方式未能取得（${problemWords(fault).zh}）`,
  }),
  scriptedLinks: ({ rows }: { rows: number }) => ({
    en: `the page lists ${rows} rows, but a script makes their addresses: set list.address`,
    zh: `页面上有 ${rows} 条记录，但它们的链接由脚本生成，未能识别`,
  }),
  noList: () => ({
    en: "the page holds no list of notices: give the address of a column's first page",
    zh: '这个页面上没有公告列表。请粘贴栏目列表第一页的地址',
  }),

  // What to check before the source is turned on.
  onePage: () => ({
    en: 'no way to later pages was found, so only the first is read',
    zh: '没有找到翻页方式，只会读取第一页',
  }),
  pageTwo: () => ({
    en: 'page 2 gave no further rows: check nextPages',
    zh: '第二页没有读到更多公告，请核对翻页地址',
  }),
  undated: () => ({ en: 'the list gives no dates', zh: '列表中没有日期' }),
  stale: ({ day }: { day: string }) => ({
    en: `the newest row is of ${day}: the list may be out of use, or this is not its first page`,
    zh: `最新一条是 ${day} 的：该栏目可能已停用，或这不是第一页`,
  }),
  halfPage: () => ({
    en: 'the page breaks off before its end, and a run stops at such a page',
    zh: '页面不完整，采集时遇到这样的页面会停止',
  }),
  noAddresses: () => ({
    en: "the rows hold no address, so members are led to the site's home page: set fields.url",
    zh: '数据中没有公告的网址，会员打开的将是网站首页。请在读取规则中填写 fields.url',
  }),
  noBody: ({ title, fault }: { title: string; fault?: SourceProblem }) => ({
    en: `no text was found for ${title}${fault ? ` (${problemWords(fault).en})` : ''}`,
    zh: `没有读到“${title}”的正文${fault ? `（${problemWords(fault).zh}）` : ''}`,
  }),
  inCatalogue: ({ name, label }: { name: string; label: string }) => ({
    en: `the catalogue has this site as ${name}, which may read more of its lists`,
    zh: `站点目录中已有“${label}”，它可能包含更多栏目`,
  }),
};

export const { problem: finding, wordsOf } = problemTable(wordings);

export type Finding = ProblemIn<typeof wordings>;

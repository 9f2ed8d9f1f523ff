import { type ImportProblem, importWords } from '@tw/server-intake';

type At<More = unknown> = { url: string } & More;
type InList = At<{ list: string }>;

const networkFaults: Record<string, string> = {
  ECONNREFUSED: '连接被拒绝',
  ECONNRESET: '连接被重置',
  ENOTFOUND: '域名无法解析',
  EAI_AGAIN: '域名无法解析',
  UND_ERR_CONNECT_TIMEOUT: '连接超时',
  TimeoutError: '应答超时',
  CERT_HAS_EXPIRED: '证书已过期',
};

const lacks = (url: string, en: string, zh: string) => ({
  en: `${url} has no ${en}: the layout may have changed`,
  zh: `${url} 中找不到${zh}，网页结构可能已经改变`,
});

/** What can be wrong with one answer of a site. */
export const siteProblems = {
  noAnswer: ({ url, tries, code, fault }: At<{ tries: number; code: string; fault: string }>) => ({
    en: `${url} failed ${tries} times: ${fault}`,
    zh: `${url} 连续 ${tries} 次访问失败：${networkFaults[code] ?? `错误代码 ${code}`}`,
  }),
  httpStatus: ({ url, status }: At<{ status: number }>) => ({
    en: `${url} answered HTTP ${status}`,
    zh: `${url} 返回 HTTP ${status}`,
  }),
  refusedPage: ({ url, refusal }: At<{ refusal: ImportProblem }>) => ({
    en: `${url}: ${importWords(refusal).en}`,
    zh: `${url}：${importWords(refusal).zh}`,
  }),
  redirectsAway: ({ url, location }: At<{ location: string }>) => ({
    en: `${url} redirects to another site, ${location}`,
    zh: `${url} 跳转到了另一个网站 ${location}`,
  }),
  redirectsOn: ({ url, most }: At<{ most: number }>) => ({
    en: `${url} redirects more than ${most} times`,
    zh: `${url} 跳转超过 ${most} 次`,
  }),
  robots: ({ url }: At) => ({
    en: `robots.txt does not allow ${url}`,
    zh: `网站的 robots.txt 不允许访问 ${url}`,
  }),
  ownNetwork: ({ host }: { host: string }) => ({
    en: `${host} is in the server's own network, which SOURCES_ALLOW_NETWORKS does not allow`,
    zh: `${host} 位于服务器所在的内部网络，设置 SOURCES_ALLOW_NETWORKS 未允许访问`,
  }),
  captcha: ({ url }: At) => ({ en: `${url} asks for a captcha`, zh: `${url} 要求输入验证码` }),
  tooFrequent: ({ url }: At) => ({
    en: `${url} says that requests are too frequent`,
    zh: `${url} 提示访问过于频繁`,
  }),
  errorCode: ({ url, code, message }: At<{ code: number; message?: string | null }>) => ({
    en: `${url} answered code ${code}: ${message ?? 'an error'}`,
    zh: `${url} 返回错误代码 ${code}${message ? `：${message}` : ''}`,
  }),

  tooDeep: ({ url }: At) => ({
    en: `${url} nests too deep to be read`,
    zh: `${url} 的网页嵌套过深，无法读取`,
  }),
  breaksOff: ({ url }: At) => ({
    en: `${url} breaks off before its end`,
    zh: `${url} 的内容没有传完`,
  }),
  listGone: ({ url }: At) => ({
    en: `${url} is gone: the list may have moved`,
    zh: `${url} 已不存在，列表可能换了地址`,
  }),
  pageGone: ({ url }: At) => ({
    en: `${url} is listed, but is not there`,
    zh: `列表中有 ${url}，但该网页不存在`,
  }),
  /** `part` is a selector or a path from the source's settings. */
  noPart: ({ url, part }: At<{ part: string }>) => lacks(url, part, `“${part}”`),
  noBody: ({ url }: At) => lacks(url, 'notice', '公告正文'),
  noJson: ({ url }: At) => lacks(url, 'JSON', ' JSON 数据'),
  otherShape: ({ url }: At) => lacks(url, 'list of the known shape', '格式相符的列表'),
  noRows: ({ url, part }: At<{ part: string }>) =>
    lacks(url, `rows at ${part}`, `“${part}”处的列表`),
  noLinks: ({ url }: At) => lacks(url, 'title and address in its rows', '各行的标题和网址'),
  noDates: ({ url }: At) => lacks(url, 'dates in its rows', '各行的日期'),
  noValue: ({ url, part }: At<{ part: string }>) =>
    lacks(url, `${part} in its address`, `网址参数“${part}”`),
  emptyList: ({ url, list }: InList) => ({
    en: `${url} has no notices in list ${list}: it may be asked for wrongly`,
    zh: `${url} 的列表“${list}”第一页是空的，栏目设置可能有误`,
  }),
  longEmpty: ({ url, list, days }: InList & { days: number }) => ({
    en: `${url} has no notices of ${days} days in list ${list}: it may be asked for wrongly`,
    zh: `${url} 的列表“${list}”${days} 天内没有任何公告，栏目设置可能有误`,
  }),
  otherDays: ({ url, list }: InList) => ({
    en: `${url} has no rows of the day asked for in list ${list}: its date field may be wrong`,
    zh: `${url} 的列表“${list}”返回的不是所查日期的公告，日期字段可能有误`,
  }),
  emptyDay: ({ url, day }: At<{ day: string }>) => ({
    en: `${url} sent nothing for ${day}, which has notices`,
    zh: `${day} 有公告，但 ${url} 返回了空列表`,
  }),
  fewRows: ({ url, page, rows, due }: At<{ page: number; rows: number; due: number }>) => ({
    en: `${url} sent ${rows} rows, where page ${page} has ${due}`,
    zh: `${url} 的第 ${page} 页应有 ${due} 条，只返回了 ${rows} 条`,
  }),
  otherPage: ({ url, page }: At<{ page: number }>) => ({
    en: `${url} did not send page ${page}, which it had announced`,
    zh: `${url} 没有返回所请求的第 ${page} 页`,
  }),
};

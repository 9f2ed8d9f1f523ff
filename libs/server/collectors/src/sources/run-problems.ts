import { type ImportProblem, importWords } from '@tw/server-intake';

type Of<More = unknown> = { list: string } & More;

/** What can be wrong with a list, a day or a run as a whole. */
export const runProblems = {
  overflow: ({ list }: Of) => ({
    en: `${list} has more notices than its pages show`,
    zh: `列表“${list}”的公告多于网站能翻到的页数，有一部分没有读到`,
  }),
  unlinked: ({ list, title }: Of<{ title: string }>) => ({
    en: `${list} has rows whose address cannot be read, such as ${title}`,
    zh: `列表“${list}”中有的公告读不到网址，如“${title}”`,
  }),
  shortPage: ({ list, page, rows, next }: Of<{ page: number; rows: number; next: number }>) => ({
    en: `page ${page} of ${list} has only ${rows} rows, and the next has ${next}`,
    zh: `列表“${list}”的第 ${page} 页只有 ${rows} 条，而下一页有 ${next} 条`,
  }),
  belowTotal: ({ list, found, total }: Of<{ found: number; total: number }>) => ({
    en: `${list} gave ${found} notices, where the site counts ${total}`,
    zh: `网站称列表“${list}”有 ${total} 条，实际只读到 ${found} 条`,
  }),
  emptied: ({ list, total }: Of<{ total: number }>) => ({
    en: `${list} is empty, but had ${total} notices before`,
    zh: `列表“${list}”此前有 ${total} 条，现在却是空的`,
  }),
  stale: ({ list, day }: Of<{ day: string }>) => ({
    en: `the first page of ${list} is stale: its newest notice is of ${day}`,
    zh: `列表“${list}”的第一页已经过时，最新一条发布于 ${day}`,
  }),
  elsewhere: ({ list, host }: Of<{ host: string }>) => ({
    en: `${list} links only to other sites, such as ${host}, so no text is read: see noticeHost`,
    zh: `列表“${list}”的公告都在其他网站（如 ${host}），正文未能读取，请核对读取规则中的 noticeHost`,
  }),
  thinDay: ({ day, found, usual }: { day: string; found: number; usual: number }) => ({
    en: `${day} brought ${found} notices, where that weekday usually brings ${usual}`,
    zh: `${day} 只有 ${found} 条公告，往常每周这一天约有 ${usual} 条`,
  }),
  owedPages: ({ count }: { count: number }) => ({
    en: `the pages of ${count} listed notices are still to be read`,
    zh: `${count} 条公告的正文尚未读到`,
  }),
  storedEmpty: ({ url }: { url: string }) => ({
    en: `${url} was stored without its text`,
    zh: `${url} 入库时没有正文`,
  }),
  rejectedRows: (rows: { file: string; count: number; row: number; first: ImportProblem }) => ({
    en: `${rows.file} has ${rows.count} rejected, first row ${rows.row}: ${importWords(rows.first).en}`,
    zh: `${rows.file} 有 ${rows.count} 行未能导入，如第 ${rows.row} 行：${importWords(rows.first).zh}`,
  }),
  emptyLists: () => ({ en: 'its first lists are empty', zh: '前几个列表都是空的' }),
  badSettings: ({ message }: { message: string }) => ({ en: message, zh: '读取规则不符合要求' }),
  ownFault: ({ message, code }: { message: string; code?: string }) => ({
    en: message,
    zh:
      code === 'ENOENT'
        ? '要读取的文件夹或文件不存在'
        : `本系统出错${code ? `（${code}）` : ''}，详情见服务器日志`,
  }),
  /** A reason from before problems had codes. */
  earlierReason: ({ reason }: { reason: string }) => ({
    en: reason,
    zh: '升级前的最后一次运行有问题，下次运行后会显示原因',
  }),
};

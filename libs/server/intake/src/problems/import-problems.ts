import { importFieldLabels, type ImportField } from '@tw/contract-intake';
import { inMegabytes, limits } from '../limits';
import { type ProblemIn, problemTable, type Words } from './problem-table';

interface Cell {
  column: string;
  text: string;
}
interface Widths {
  header: number;
  row: number;
}

const say = (en: string, zh: string): Words => ({ en, zh });
const always = (en: string, zh: string) => () => say(en, zh);

const formats = {
  pdf: say('a PDF', ' PDF'),
  rar: say('a RAR archive', ' RAR 压缩包'),
  '7z': say('a 7z archive', ' 7z 压缩包'),
  image: say('an image', '图片'),
  binary: say('binary', '无法识别的二进制内容'),
  gzip: say('packed twice', '压缩了两次的内容'),
};

const cellFaults = {
  notDate: say('is not a date', '不是日期'),
  notInOrder: say('is not a date in the order of --date-order', '不符合所选的日期顺序'),
  notAmount: say('is not an amount', '不是金额'),
  severalAmounts: say('is not one amount', '不是单一金额'),
  foreign: say('is in another currency than yuan', '是外币金额'),
  twoUnits: say('has another unit than its column names', '的单位与列名不符'),
  notAddress: say('is not a whole http or https address', '不是完整的网址'),
  notUnderstood: say('is not understood', '无法识别'),
  lostDigits: say('has lost digits in a spreadsheet', '已被表格软件改成科学计数法'),
};
export type CellFault = keyof typeof cellFaults;

const quoted = ({ column, text }: Cell) =>
  `${column} "${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
const faulty = (cell: Cell & { fault: CellFault }) =>
  say(
    `${quoted(cell)} ${cellFaults[cell.fault].en}`,
    `${quoted(cell)} ${cellFaults[cell.fault].zh}`,
  );
const leftOut = ({ en, zh }: Words) => say(`${en}, and is left out`, `${zh}，未采用`);

const noTitleColumn = ({ found }: { found: string[] }) =>
  say(
    `no column of titles (标题, 公告名称, 项目名称, title) was found among: ${found.join(', ')}. Name it with --map title=COLUMN`,
    `没有找到标题列，请在“列对应”中指定。文件中有：${found.join('、')}`,
  );

const ofFiles = {
  noFile: always('there is no such file', '服务器上已找不到该文件，请重新上传'),
  folder: always('this is a folder; name the files in it', '这是文件夹，不是文件'),
  forbidden: always('the file may not be read by this user', '没有读取该文件的权限'),
  unreadable: ({ detail }: { detail: string }) =>
    say(`the file cannot be read (${detail})`, '文件无法读取'),
  empty: always('the file is empty', '文件没有内容'),
  unsupported: ({ format }: { format: keyof typeof formats }) =>
    say(
      `the file is ${formats[format].en}, and not CSV, TSV, XLSX, XLS, JSON, JSON Lines or HTML`,
      `文件是${formats[format].zh}，请上传 Excel、CSV、JSON 或保存的网页`,
    ),
  tooLarge: ({ what, bytes }: { what: string; bytes: number }) =>
    say(
      `${what} is over the limit of ${inMegabytes(bytes)}`,
      `内容超过 ${inMegabytes(bytes)} 的上限`,
    ),
  uploadTooLarge: always(
    `the file is over the limit of ${inMegabytes(limits.uploadBytes)} for an upload`,
    `文件超过 ${inMegabytes(limits.uploadBytes)} 的上限`,
  ),
  gzipDamaged: always('the gzip file is damaged or cut short', 'gzip 文件已损坏或不完整'),
  gzipTooLarge: always(
    `the file unpacks to over the limit of ${limits.gzipRatio} times its size`,
    `文件解压后超过原大小的 ${limits.gzipRatio} 倍`,
  ),
  workbookTooLarge: always(
    `the workbook unpacks to over the limit of ${inMegabytes(limits.workbookBytes)}; save it as CSV`,
    `工作簿解压后超过 ${inMegabytes(limits.workbookBytes)}，请另存为 CSV`,
  ),
  notWorkbook: always(
    'the file is a zip archive or a document, not an XLSX workbook',
    '文件是 zip 压缩包或 Word 文档，不是 Excel 工作簿',
  ),
  workbookLocked: always(
    'the workbook has a password; save it without one',
    '工作簿设有密码，请去掉密码后另存',
  ),
  workbookDamaged: ({ detail }: { detail: string }) =>
    say(`the file is damaged or is not a workbook (${detail})`, '文件已损坏，或不是 Excel 工作簿'),
  jsonSeveralLists: always(
    'the JSON has several lists of rows, too long to read together; save each as a file',
    'JSON 含多个过长的列表，请分别保存为文件',
  ),
  jsonCutShort: always('the JSON list breaks off before its end', 'JSON 列表不完整'),
  jsonEmpty: always('the JSON holds no objects', 'JSON 中没有对象'),
  pageTooDeep: always(
    `the page nests over the limit of ${limits.pageDepth} levels`,
    `网页嵌套超过 ${limits.pageDepth} 层的上限`,
  ),
  blockingPage: ({ by }: { by: 'captcha' | 'throttling' }) =>
    say(`this is a site's ${by} page, not a notice`, '这是网站的验证码或限流页面，不是公告'),
  projectShell: always(
    "this project page lacks the notice's text, which is at the same address with /b/ for /a/",
    '该项目页不含公告正文：把网址中的 /a/ 换成 /b/ 后重新保存',
  ),
  noNotices: always(
    "it holds firms' qualifications and no notices; try import --dry-run",
    '文件中是企业资质，没有公告',
  ),
  noTitleColumn,
};

const ofRows = {
  totalsRow: always('a totals row', '合计行'),
  note: always('a note', '说明文字'),
  headerAgain: always('the header again', '重复的表头'),
  sheetWithoutTable(params: { found: string[] }) {
    const { en, zh } = noTitleColumn(params);
    return say(`a sheet where ${en}`, `该工作表未读取：${zh}`);
  },
  hiddenSheet: always('a hidden sheet', '隐藏的工作表'),
  openQuote: always('a quote opens on this line and never closes', '该行的引号没有闭合'),
  rowTooWide: ({ header, row }: Widths) =>
    say(
      `the header has ${header} columns and this row has ${row}; a value that holds the separator needs quotes`,
      `表头有 ${header} 列，该行有 ${row} 列：含分隔符的内容须加引号`,
    ),
  rowTooNarrow: ({ header, row }: Widths) =>
    say(
      `the header has ${header} columns and this row has ${row}`,
      `表头有 ${header} 列，该行只有 ${row} 列`,
    ),
  badJson: ({ detail }: { detail: string }) => say(`not valid JSON: ${detail}`, '不是有效的 JSON'),
  notObject: always('not a JSON object with named fields', '不是带字段名的 JSON 对象'),
  rowTooLarge: always(
    `the row is over the limit of ${inMegabytes(limits.noticeBytes)} for one notice`,
    `该行超过单条公告 ${inMegabytes(limits.noticeBytes)} 的上限`,
  ),
  tooManyColumns: always(
    `the row is over the limit of ${limits.columns} columns`,
    `该行超过 ${limits.columns} 列的上限`,
  ),
  listTooLong: always(
    `a list in it is over the limit of ${limits.listItems} items`,
    `该行的列表超过 ${limits.listItems} 项的上限`,
  ),
  noColumn: ({ field, found }: { field: ImportField; found: string[] }) =>
    say(
      `no ${field} among its fields (${found.join(', ') || 'none'}); name it with --map ${field}=COLUMN`,
      `没有找到${importFieldLabels[field]}列，请在“列对应”中指定。该行有：${found.join('、')}`,
    ),
  noValue: ({ field, column }: { field: ImportField; column: string }) =>
    say(
      `it has no ${field}: ${column} is empty or not text`,
      `缺少${importFieldLabels[field]}：“${column}”为空或不是文字`,
    ),
  garbled: ({ field }: { field: ImportField }) =>
    say(
      `the ${field} is garbled: the row is in another encoding than the file`,
      `${importFieldLabels[field]}是乱码：该行的编码与文件其余部分不同`,
    ),
};

const ofValues = {
  valueTooLong: ({ column }: { column: string }) =>
    say(
      `${column} is over the limit of ${limits.valueChars} characters`,
      `“${column}”超过 ${limits.valueChars} 个字的上限`,
    ),
  notText: ({ column }: { column: string }) =>
    leftOut(say(`${column} is not text or a number`, `“${column}”不是文字或数字`)),
  badValue: faulty,
  valueLeftOut: (cell: Cell & { fault: CellFault }) => leftOut(faulty(cell)),
  ambiguousDate: (cell: Cell & { orders: string[] }) =>
    say(
      `${quoted(cell)} is ambiguous: pass --date-order ${cell.orders.join(' or ')}`,
      `${quoted(cell)} 有多种读法，请选择“日期顺序”`,
    ),
  futureDate: ({ day }: { day: string }) =>
    say(
      `the date ${day} is in the future, so the notice counts as undated until then`,
      `日期 ${day} 尚未到来，在此之前按无日期处理`,
    ),
  tooSmallForYuan: (cell: Cell) =>
    say(
      `${quoted(cell)} names no unit and is too small for yuan, so it is left out; see --unit`,
      `${quoted(cell)} 没有单位，按元计又过小，未采用；可选择“金额单位”`,
    ),
};

const looks = {
  link: say('addresses', '网址'),
  sum: say('amounts', '金额'),
  time: say('dates', '日期'),
  firm: say('names of organisations', '单位名称'),
  body: say('long texts', '长篇文字'),
};

type Named = Pick<Cell, 'column'>;
type AsField = Named & { field: ImportField };

const ofColumns = {
  columnGuessed: ({ column, field }: AsField) =>
    say(
      `${column} is read as ${field} because of what it holds; if that is wrong, use --map`,
      `“${column}”是按内容判断为${importFieldLabels[field]}的，请核对`,
    ),
  columnBelied: (cell: Cell & AsField) =>
    say(
      `${cell.column} is named like ${cell.field} but holds values such as "${cell.text}", and is left out`,
      `“${cell.column}”的列名像${importFieldLabels[cell.field]}，内容却是“${cell.text}”等，整列未采用`,
    ),
  columnLeftOut: ({ column, text, look }: Cell & { look: keyof typeof looks }) =>
    say(
      `${column} holds ${looks[look].en} such as "${text}" but is left out; name its field with --map`,
      `“${column}”中像是${looks[look].zh}（如“${text}”），未采用；如有用，请在“列对应”中指定`,
    ),
  sharedAddress: ({ column }: Named) =>
    leftOut(
      say(`${column} gives many notices the same address`, `“${column}”中多条公告共用一个网址`),
    ),
  foreignColumn: ({ column }: Named) =>
    leftOut(say(`${column} is in another currency than yuan`, `“${column}”是外币金额`)),
  unitUnknown: ({ column }: Named) =>
    say(
      `${column} names no unit and its amounts are too small for yuan, so all are left out; see --unit`,
      `“${column}”没有单位，按元计又过小，整列未采用`,
    ),
  unitsMixed: ({ column }: Named) =>
    say(
      `${column} names no unit and may mix yuan with 万元, so its small amounts are left out; see --unit`,
      `“${column}”没有单位，可能混用了元和万元，较小的金额未采用`,
    ),
  unitBelied: ({ column, unit }: Named & { unit: string }) =>
    say(
      `the amounts of ${column} do not look like ${unit}, so they are left out; if they are, name the column with --map and pass --unit`,
      `“${column}”中的金额不像以${unit}计，未采用`,
    ),
  mappedColumnAbsent: ({ field, column }: { field: ImportField; column: string }) =>
    say(
      `--map ${field}=${column} matches no column`,
      `指定为${importFieldLabels[field]}的列“${column}”不在文件中`,
    ),
};

const wordings = { ...ofFiles, ...ofRows, ...ofValues, ...ofColumns };

export type ImportProblem = ProblemIn<typeof wordings>;
export const { problem, wordsOf } = problemTable(wordings);

/** Carries a problem out of the reading of a file or a row. */
export class Refused extends Error {
  constructor(readonly problem: ImportProblem) {
    super(wordsOf(problem).en);
  }
}

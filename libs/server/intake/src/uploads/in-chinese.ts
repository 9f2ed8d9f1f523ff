import { importFieldLabels } from '@tw/contract';

/**
 * Reading speaks English and names options of the command line. This is each remark as the back
 * office says it. `{}` stands for any text, `$1` for the first such text, and `%1` for its own translation.
 */
const catalogue: Record<string, string> = {
  'a sheet where {}': '该工作表未读取：%1',
  'a totals row': '合计行',
  'a note': '说明文字',
  'the header again': '重复的表头',

  'no column of titles {} was found among: {}. Name it with {}':
    '没有找到标题列，请在“列对应”中指定。文件中有：$2',
  'no {} among its fields ({}); name it with {}': '没有找到%1列，请在“列对应”中指定。该行有：$2',
  '--map {}={} matches no column': '指定为%1的列“$2”不在文件中',
  'it has no {}: {} is empty or not text': '缺少%1：“$2”为空或不是文字',
  'the {} is garbled: {}': '%1是乱码：该行的编码与文件其余部分不同',
  'the header has {} columns and this row has {}; {}':
    '表头有 $1 列，该行有 $2 列：含分隔符的内容须加引号',
  'the header has {} columns and this row has {}': '表头有 $1 列，该行只有 $2 列',
  'a quote opens on this line and never closes': '该行的引号没有闭合',
  'not valid JSON: {}': '不是有效的 JSON（$1）',
  'not a JSON object with named fields': '不是带字段名的 JSON 对象',

  '{}" names no unit and is too small for yuan, {}':
    '$1" 没有单位，按元计又过小，未采用；可选择“金额单位”',
  '{}" is ambiguous: {}': '$1" 有多种读法，请选择“日期顺序”',
  'the address "{}" is not a whole {}': '链接“$1”不是完整的网址，未采用',
  'the score "{}" is not a number, {}': '信用分“$1”不是数字，未采用',
  'the date {} is in the future, {}': '日期 $1 尚未到来，在此之前按无日期处理',
  '{}, and is left out': '%1，未采用',
  '{}" is not a date in the order {}': '$1" 不符合所选的日期顺序',
  '{}" is not understood': '$1" 无法识别',
  '{}" is not a date': '$1" 不是日期',
  '{}" is not an amount': '$1" 不是金额',
  '{}" is not one amount': '$1" 不是单一金额',
  '{}" has lost digits in a spreadsheet': '$1" 已被表格软件改成科学计数法',
  '{} is not text or a number': '“$1”不是文字或数字',
  '{} is not text': '“$1”不是文字',

  'the row is over the limit of {} for one notice': '该行超过单条公告 $1 的上限',
  'the row is over the limit of {} columns': '该行超过 $1 列的上限',
  'a list in it is over the limit of {} items': '该行的列表超过 $1 项的上限',
  '{} is over the limit of {} characters': '“$1”超过 $2 个字的上限',
  'the workbook is over the limit of {}': '工作簿超过 $1 的上限',
  'the page is over the limit of {}': '网页超过 $1 的上限',
  'the page nests over the limit of {} levels': '网页嵌套超过 $1 层的上限',
  'the workbook unpacks to over the limit of {}; {}': '工作簿解压后超过 $1，请另存为 CSV',
  'the file unpacks to over the limit of {} times its size': '文件解压后超过原大小的 $1 倍',

  'the file is empty': '文件没有内容',
  'the file is {}, and not CSV{}': '文件是%1，请上传 Excel、CSV、JSON 或保存的网页',
  'a PDF': ' PDF',
  'a RAR archive': ' RAR 压缩包',
  'a 7z archive': ' 7z 压缩包',
  'an image': '图片',
  binary: '无法识别的二进制内容',
  'packed twice': '压缩了两次的内容',
  'the file is a zip archive or a document, {}': '文件是 zip 压缩包或 Word 文档，不是 Excel 工作簿',
  'the workbook has a password; {}': '工作簿设有密码，请去掉密码后另存',
  'the file is damaged or is not a workbook ({})': '文件已损坏，或不是 Excel 工作簿',
  'the gzip file is damaged or cut short': 'gzip 文件已损坏或不完整',
  'the file cannot be read ({})': '文件无法读取（$1）',
  'there is no such file': '服务器上已找不到该文件，请重新上传',
  'the JSON has several lists of rows, {}': 'JSON 含多个过长的列表，请分别保存为文件',
  'the JSON list breaks off before its end': 'JSON 列表不完整',
  'the JSON holds no objects': 'JSON 中没有对象',
  "this is a site's {} page, not a notice": '这是网站的验证码或限流页面，不是公告',
  "this project page lacks the notice's text, {}":
    '该项目页不含公告正文：把网址中的 /a/ 换成 /b/ 后重新保存',

  ...importFieldLabels,
};

const patterns = Object.entries(catalogue).map(([english, chinese]) => {
  const literal = english.replace(/[.()]/g, '\\$&');
  return { pattern: new RegExp(`^${literal.replaceAll('{}', '(.*?)')}$`, 's'), chinese };
});

/** A remark that the catalogue lacks stays in English. */
export function inChinese(remark: string): string {
  for (const { pattern, chinese } of patterns) {
    const parts = pattern.exec(remark);
    if (!parts) continue;
    return chinese.replace(/([$%])(\d)/g, (_, mark: string, place: string) => {
      const part = parts[Number(place)] ?? '';
      return mark === '%' ? inChinese(part) : part;
    });
  }
  return remark;
}

import { narrow } from '../values/characters';

/** A clause with narrow punctuation, one kind of bracket, and no spaces or thousands' commas. */
export const plainClause = (clause: string) =>
  narrow(clause)
    .replace(/[[【]/g, '(')
    .replace(/[\]】]/g, ')')
    .replace(/\s|(?<=\d),(?=\d{3})/g, '')
    .replace(
      /\((?:含|包?含本数|[及或含]以上级?|含[^()]{1,6}[级元万米]|类似项目描述|专业|竣|完|不?包?含临时[^()]{0,8})\)/g,
      '',
    );

export const phrasesOf = (words: string) =>
  words
    .split(/[,;。()]/)
    .map((phrase) => phrase.replace(/^[\d.、①-⑩]+(?![\d年万个项.])/, ''))
    .filter((phrase) => /[一-龥]{2}/.test(phrase));

/** How a thing is to be proved, and the formulas of every notice. Neither shuts a firm out. */
export const paperwork =
  /提供|提交|出具|[原扫]描?件|复印件|公章|截图|证明|材料|为准|中标通知书|协议书|验收(?:报告|证书|鉴定|备案|表)|鉴定书|核验|备查|查询|网[址站页]|社保|社会保险|养老|劳动合同|身份证|本单位|本企业|投标单位|在职|下同|[详参]见|否则|承诺|真实|一经发现|骑缝章|资审|盖章|二者|反映|证企合一|三证合一|履行合同|取消其|鲜章|号文件$|格式自拟|押证|明细|法人资格|施工队伍|财务能力|澳门|分别对应|水安证|备选|处注册|法人代表|补充合同|缴费|缴纳|报名单位|港澳台|规定$|^试行$|更换|除外$|允许中|[意外]{2}险|人员、(?:设备|资金)|(?:设备|资金)等?方面/;

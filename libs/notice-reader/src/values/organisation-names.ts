import { anyOf, pattern } from './patterns';

const companyEnding = /公司|事务所|研究院|设计院|合作社|合伙\)/;
const traderEnding =
  /集团|中心|[大中小]学|学校|[协学商合究]会|工作室|[销营门务售卖发程艺]部|电视台|基地|苗圃|[销营程务]处|(?<!市)场|[院所厂社店行队站局馆]|[具电脑贸]城/;
const authorityEnding = /政府|[厅委会处校园办室部台署关狱团联司段库庭组科心学]/;
const aside = /\([^()]{1,40}\)/;

const latinEnding =
  /(?:Co|CO)\.?,? ?(?:Ltd|LTD|Limited|KG)\.?|(?:Ltd|LTD|Inc|INC|Corp|CORP|Co)\b\.?|(?:Limited|LIMITED|Corporation|CORPORATION|Company|COMPANY|GmbH|GMBH|LLC|LLP|PLC|plc|AG|AB|SAS|Oy|Bhd)\b|(?:S\.A|B\.V|N\.V|K\.K|S\.p\.A|S\.r\.l|L\.L\.C)\.?/;
/** Yunshan Instruments Co., Ltd., whose spaces, commas and & are all its own. */
export const latinFirm = pattern`[A-Z\d][\w&.'()-]{0,24}(?: [\w&.'()-]{1,24}){0,7}?(?:,? |,)${latinEnding}(?:(?:,? |,| & )${latinEnding}){0,2}`;
const leadingLatinFirm = pattern`^${latinFirm}(?! ?\(?[一-龥]{0,12}\)?[一-龥]{0,12}公司)`;
/** Spaces end a name, but for those round a bracket or after a Latin word: 某某 (安徽) 建设有限公司. */
const spacedFirm =
  /^(?:(?![^(]{0,30}(?:公司|[局院]|中心|项目|工程)\s?\()[一-龥A-Za-z\d]{2,20}\s?\(\s?(?!.{0,3}[章次段期天元]\))[一-龥A-Za-z]{2,10}\s?\)\s?|(?:[A-Za-z&]{2,20} ){1,4}(?:\([一-龥]{2,10}\) ?)?)(?=[一-龥]{0,24}(?:公司|事务所|研究院|设计院))/;
const strongEnding =
  /(?:公司|[局厅院校处站所室部办委会]|政府|中心|[大中小]学|集团)(?:\([^()]*\))?$/;

export const firmEnding = pattern`(?:${companyEnding}|${traderEnding}|\b${latinEnding})\)?$`;
const anyEnding = pattern`(?:${companyEnding}|${traderEnding}|${authorityEnding})${aside}?$`;
const upToCompany = pattern`^.{2,}${companyEnding}`;
const upToAuthority = /^.{3,}(?:[局厅院]|中心|政府|委员会|办事处|办公室|学校|[大中小]学)/;

const nameRun = /^[\p{Script=Han}A-Za-z\d()·•.&“”"#—-]{1,70}/u;
const contactField =
  /(?:联系|详细|单位|办公|通讯|注册)?地址|联系[人电方]|电话|邮编|法定代表|统一社会|组织机构代码/;
const offerField = /[中投]标(?:[价金总报人单供候]|下浮)|成交[价金总供]|报价|金额|得分|工期/;
const projectField = /项目(?:负责|经理|联系|名称|编号)|以下简称|资金来源|建设资金/;
const partyField =
  /(?:招标|采购)?代理(?:机构|单位)|招标代理$|[招采][标购](?:人|单位)|(?<=中心)及?政府$/;
const nextField = pattern`\(?${anyOf(contactField, offerField, projectField, partyField)}`;
const remark =
  /\((?:盖|公章|签章|单位[盖公]|以下|下称|隶属|[^()]*[省市][^()]*[区县][^()]*[路街城园]\)|简称|招标|采购|项目|代理|业主|建设单位|名称|全称|甲方|乙方|[小微中]型|小微|[^()]*\d|[^()]*$)/;
/** Words that begin a clause. The exceptions begin names: 本溪, 应城, 自贡. */
const clauseStart =
  /^(?:[该我各由在请按的及或与到凭须“]|本(?![溪钢])|向(?!阳)|对(?!外)|将(?!乐)|于(?![都田洪])|应(?![城县急用])|自(?![贡然来动治流])|经(?![济纬开]))/;
const verbStart = /^(?:[详参]见|根据|如有|现?(?:推荐|确[定认]|同意)|未(?![央来])|无$|某某)/;
const labelStart =
  /^(?:[拟预]?(?:中标|成交|入围)|包为|第?[一二三四五六七八九十\d]{1,2}(?:标段|包|名)|\d+\))/;
const notANamePart =
  /[应须需]当?[在于向具提]|提[出交供]|负责|签订|指定|名称|资格|[公通]告|必须|进行|以上|下列|有关|委托|之日|\d家|各大|工作日|业绩|主要人员|候选/;
const roleWords =
  /[招采][标购](?:人|单位)|供应商|投标人|代理机构|评[标审]委员会|^(?:有限|分|集团)?公司$/;
const notAName = anyOf(clauseStart, verbStart, labelStart, notANamePart, roleWords);
const notBareName =
  /型企业|地址|联系|电话|附件|[废流]标|标段|[项工][目程]$|[路街号楼]$|[招采][标购]|方式|信息$|情况|如下|时间|日期|代表|负责|自行|要求/;
const danglingEnding = /^(?:(?:集团|股份|有?限|责任){0,3}公?司|中心|[分支]公司)$/;

const nameEnd = anyOf(nextField, remark);

/** The characters that a name may hold, short of a spaced-out label (联 系 人) that touches it. */
function runAt(text: string): string {
  const spaced = spacedFirm.exec(text)?.[0] ?? '';
  const run = spaced + (nameRun.exec(text.slice(spaced.length))?.[0] ?? '');
  return /^(?:联 系|地 址|电 话)/.test(text.slice(run.length - 1, run.length + 2))
    ? run.slice(0, -1)
    : run;
}

function withoutRemarks(run: string): string {
  const cut = run.slice(2).search(nameEnd);
  const name = (cut < 0 ? run : run.slice(0, cut + 2)).replace(/[."”—-]$/, '');
  return name.endsWith(')') && !name.includes('(') ? name.slice(0, -1) : name;
}

function trimmedToEnding(name: string, ending: RegExp): string | null {
  if (ending.test(name)) return name;
  const cut = upToCompany.exec(name) ?? (ending === anyEnding ? upToAuthority.exec(name) : null);
  // A name that runs on into 项目 or 工程 is the project's.
  return cut && !/^(?![为对就受]).{2,}(?:项目|工程)/.test(name.slice(cut[0].length))
    ? cut[0]
    : null;
}

/** A public body may list its duties: 某县文化、广电和旅游局. */
function withDuties(text: string, run: string): string {
  let name = run;
  for (let parts = 1; parts < 5 && text[name.length] === '、' && !strongEnding.test(name); parts++)
    name += `、${runAt(text.slice(name.length + 1))}`;
  return name !== run &&
    (upToAuthority.test(withoutRemarks(name)) || strongEnding.test(name)) &&
    !/公司|\(/.test(name)
    ? name
    : run;
}

function lengthOfName(text: string, ending: RegExp): number {
  const latin = text.charCodeAt(0) < 128 ? leadingLatinFirm.exec(text) : null;
  if (latin) return latin[0].length;
  const run = ending === anyEnding ? withDuties(text, runAt(text)) : runAt(text);
  const first = withoutRemarks(run);
  // A name may be broken once by a space or a line end, most often just before its ending.
  const isBroken = first === run && /\s/.test(text.charAt(run.length));
  const rest = isBroken ? withoutRemarks(runAt(text.slice(run.length + 1))) : '';
  const joins = companyEnding.test(first)
    ? /^.{0,5}[分支]公司$/.test(rest)
    : danglingEnding.test(rest) ||
      (!ending.test(first) &&
        (rest.length <= 6 || /^.{0,6}(?:有?限|责任|股份)公司$/.test(rest)) &&
        first.length > 3 &&
        !/项目|采购|施工/.test(first) &&
        ending.test(rest));
  const name = trimmedToEnding(joins ? `${first} ${rest}` : first, ending);
  return name && name.length >= (ending === anyEnding ? 3 : 4) && !notAName.test(name)
    ? name.length
    : 0;
}

/** The length of the firm's name with which a narrowed text begins, or 0. */
export const leadingFirm = (text: string) => lengthOfName(text, firmEnding);

/** The same for any organisation, a public body included. */
export const leadingOrganisation = (text: string) => lengthOfName(text, anyEnding);

/** The same for a name with no known ending, which only a clear label can vouch for. */
export function leadingBareName(text: string): number {
  const latin = /^[A-Z][A-Za-z&'.-]+(?: [A-Za-z&'.()-]+){1,7}(?=[\n\t;。]|$)/.exec(text);
  if (latin) return latin[0].length;
  const name = withoutRemarks(runAt(text));
  const isName =
    /^\p{Script=Han}{4,30}(?:\(.+\))?$/u.test(name) &&
    !notBareName.test(name) &&
    !notAName.test(name);
  return isName && /^(?:[\n\t,;。]|$| \S{2,8}:)/.test(text.slice(name.length, name.length + 12))
    ? name.length
    : 0;
}

import { pattern } from './characters';

const companyEnding = /公司|事务所|研究院|设计院|合作社|合伙\)/;
const traderEnding =
  /集团|中心|[大中小]学|学校|[协学商合究]会|工作室|[经服营门务售卖发程]部|[销营程务]处|[院所厂社店行队站局场馆]|[具电脑贸]城/;
const authorityEnding = /政府|[厅委会处校园办室部台署关狱团联司段库庭组科心学]/;
const aside = /\([^()]{1,40}\)/;

export const firmEnding = pattern`(?:${companyEnding}|${traderEnding})\)?$`;
const anyEnding = pattern`(?:${companyEnding}|${traderEnding}|${authorityEnding})${aside}?$`;
const upToCompany = pattern`^.{2,}${companyEnding}`;
const upToAuthority = /^.{3,}(?:[局院]|中心|政府|委员会|办事处|办公室|学校|[大中小]学)/;

const nameRun = /^[\p{Script=Han}A-Za-z\d()·•.&“”"#—-]{1,70}/u;
const nextField =
  /\(?(?:(?:联系|详细|单位|办公|通讯|注册)?地址|联系[人电方]|电话|邮编|法定代表|统一社会|组织机构代码|项目(?:负责|经理|联系|名称|编号)|[中投]标(?:[价金总报人单供候]|下浮)|成交[价金总供]|报价|金额|得分|工期|(?:招标|采购)?代理(?:机构|单位)|招标代理$|[招采][标购](?:人|单位)|以下简称|资金来源|建设资金)/;
const remark =
  /\((?:盖|公章|签章|单位[盖公]|以下|下称|简称|招标|采购|项目|代理|业主|建设单位|名称|全称|甲方|乙方|[小微中]型|小微|\d|[^()]*$)/;
const notAName =
  /^(?:本|该|我|各|由|在|向|对|将|于|请|经(?!济|纬)|[详参]见|根据|按|如有|未|无$|某某|[的及或与])|[应须需]当?[在于向具提]|提[出交供]|负责|签订|指定|名称|资格|[公通]告|必须|进行|以上|下列|有关|委托|[招采][标购](?:人|单位)|供应商|投标人|代理机构|评[标审]委员会|监督部$|^(?:有限|分|集团)?公司$/;
const danglingEnding = /^(?:.{0,6}(?:有?限|责任|股份)公司|公?司|中心|[分支]公司)$/;

const withoutRemarks = (run: string) => {
  const cut = Math.min(
    ...[nextField, remark]
      .map((words) => run.slice(2).search(words))
      .map((at) => (at < 0 ? run.length : at + 2)),
  );
  const name = run.slice(0, cut).replace(/[."”—-]$/, '');
  return name.endsWith(')') && !name.includes('(') ? name.slice(0, -1) : name;
};

function trimmedToEnding(name: string, ending: RegExp): string | null {
  if (ending.test(name)) return name;
  const cut = upToCompany.exec(name) ?? (ending === anyEnding ? upToAuthority.exec(name) : null);
  return cut?.[0] ?? null;
}

function lengthOfName(text: string, ending: RegExp): number {
  const run = nameRun.exec(text)?.[0] ?? '';
  const first = withoutRemarks(run);
  // A name may be broken once by a space or a line end, most often just before its ending.
  const isBroken = first === run && /\s/.test(text.charAt(run.length));
  const rest = isBroken ? withoutRemarks(nameRun.exec(text.slice(run.length + 1))?.[0] ?? '') : '';
  const joins = companyEnding.test(first)
    ? /^.{0,5}[分支]公司$/.test(rest)
    : danglingEnding.test(rest) ||
      (!ending.test(first) && rest.length <= 6 && first.length > 3 && ending.test(rest));
  const name = trimmedToEnding(joins ? `${first} ${rest}` : first, ending);
  return name && name.length >= 4 && !notAName.test(name) ? name.length : 0;
}

/** The length of the firm's name with which a narrowed text begins, or 0. */
export const leadingFirm = (text: string) => lengthOfName(text, firmEnding);

/** The same for any organisation, a public body included. */
export const leadingOrganisation = (text: string) => lengthOfName(text, anyEnding);

/** The same for a name with no known ending, which only a clear label can vouch for. */
export function leadingBareName(text: string): number {
  const name = withoutRemarks(nameRun.exec(text)?.[0] ?? '');
  const isName =
    /^\p{Script=Han}{2,}[省市县区州旗镇乡]\p{Script=Han}*(?:\(.+\))?$/u.test(name) &&
    name.length >= 5;
  return isName && !notAName.test(name) && text.charAt(name.length) !== ':' ? name.length : 0;
}

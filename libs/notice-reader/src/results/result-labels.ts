import { lotName } from '../values/lot-names';
import { everywhere, pattern } from '../values/patterns';

const won = /(?:中标|成交|中选|入围)(?:[(/、或]?(?:中标|成交|入围)\)?)?/;
const party =
  /供应商|供货商|服务商|承包[商人]|投标人|单位|公司|企业|机构|银行|社会资本方?|[人商方]/;
const naming = /(?:的?(?:名称|全称|名单|信息|情况))?(?:\([^()]{1,8}\))?/;
const place = /[一二三四五六七八九十]|\d{1,2}/;
const aside = /(?:\([^()]{1,12}\)|\/[^\d:()]{0,4}率){0,3}/;

const rank = pattern`第${place}(?:名|(?:顺序|顺位|位)?(?:[拟预]?${won}(?:候选|侯选|备选|排序)?|候选${won}?|备选)${party})${naming}|(?:排名|排序|名次)(?:第|:第?)${place}(?:名|(?![\d.]))|${won}候选${party}${place}:`;
const candidate = pattern`(?:${won}?[候侯]选${won}?)(?:人(?=供应商))?${party}${naming}`;
const winner = pattern`(?<![未非])(?:${won}${party}|供应商\(乙方\)|乙方\(供应商\)|承包人(?=名称|:)|${won}(?:结果|信息|情况)(?:如下)?)${naming}`;
const name =
  /(?:供应商|单位|投标人|企业|公司)?名称(?=:)|(?:供应商|单位|投标人|企业|公司)名称|供应商:|投标(?:供应商|单位|人)/;
const total = pattern`(?:总${won}|${won}合计|合计${won})(?:金额|价格?)${aside}`;
const price = pattern`(?:(?:${won}|合同|签约合同|投标|最终|响应)总?(?:金额|[报造总]?价[格款]?|总额|单价)|总?报价(?<!费总?报价)|(?:金额|总价)(?=[:(])(?<![费金算收取资]总?..)|${won}?(?:下浮|优惠|折扣|费)率|下浮比例)${aside}`;
const closer =
  /[一二三四五六七八九十]、(?<!第.{2,3})|代理(?:机构|服务|费|收费)|招标代理|(?:采购|招标|建设|监督)(?:人|单位|部门)|评[标审](?:委员|专家|小组)|业绩|未中标|未成交|废标|否决|无效|制造商|生产厂|主要.{0,6}标的/;

/** The words that steer the reading of a result, each under the name of what it announces. */
export const resultLabel = everywhere(
  pattern`(?<rank>${rank})|(?<total>${total})|(?<price>${price})|(?<candidate>${candidate})|(?<winner>${winner})|(?<lot>${lotName})|(?<name>${name})|(?<closer>${closer})`,
);

export const appointment = everywhere(
  pattern`(?:确定|推荐|确认|同意|,)由?(?:第一(?:中标|成交)候选人|排名第一的)?(?=[^,。;:]{4,40}为(?:本[^,。;]{0,8})?(?<role>(?:第一)?[拟预]?${won}(?:候选)?)${party})|由(?=[^,。;:由]{4,40}(?:公司|院)${won}[,。])`,
);

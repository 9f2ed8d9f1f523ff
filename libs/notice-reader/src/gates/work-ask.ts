import { distinct, workKindsIn, type WorkAsk, type WorkSize } from '@tw/vocabulary';
import { parseAmount } from '../values/amounts';
import { wholeNumber } from '../values/chinese-numbers';
import { paperwork, phrasesOf } from './phrases';

const units: [RegExp, WorkSize['unit']][] = [
  [/^(?:吨|t|m3|m³|立方米?)\/[日天d]$/i, '吨/日'],
  [/^(?:平方米|平米|㎡|m2|m²)$/i, '平方米'],
  [/^(?:公里|千米|km)$/i, '公里'],
  [/^(?:千伏|kv)$/i, '千伏'],
  [/^层$/, '层'],
  [/^亩$/, '亩'],
];
const sizes =
  /([\d.]+)(万)?((?:吨|t|m3|m³|立方米?)\/[日天d]|平方米|平米|㎡|m2|m²|公里|千米|km|千伏|kv(?!a)|层|亩)/gi;
const sums =
  /[\d.]+(?:[千百]?万元?|亿元?|元)|[壹贰叁肆伍陆柒捌玖][零壹贰叁肆伍陆柒捌玖拾佰仟]*[万亿]元/g;
const counts =
  /(?<![\d.第单])([1-9一二两三四五壹贰叁])[个项例份座条](?!月|目(?!业绩))(?:[及或]以上)?|(?<=业绩|至少)([1-9一两三])[个项]/g;
const recent = /[近前上]([\d一二三四五六七八十两]{1,2})个?年度?|(?<=近)(\d)(?=\()/;
const dates =
  /(20\d\d)(?:[年./](?:(\d{1,2})(?!\d)[月./]?(?:(\d{1,2})(?!\d)日?)?)?|(?=[-~至、)]))度?/g;

/** Words that add nothing to the kind, the sum, the size, the period and the count. */
const filler =
  /本次招标|以后|^其他|资格预审文件之日起前?|^标段|关于|采购|潜在|前?一天|零个|入围|投标申请人|投标人|申请人|供应商|施工单位|企业|项目经理|项目负责人|拟[派任]|(?:提交|递交)?(?:投标|申请)?(?:文件)?(?:递交)?截止之?(?:时间|日期|日)?止?(?:前推?)?|(?:招标)?公告发布之?日|开标之?日|[向往]前(?:追溯|推算)(?:[三五\d]年)?|前?\d+个月|中华人民共和国|中国|境内|国内|相?类似|同类型?|类型|相似|成功|不限|以往|本(?=工程|项目)|总(?:金额|造价|投资|里程|价)|累计|合计|附录\d|审查|最低|时间|[面]积|房屋的|外墙|普通|干线|各|者|该|同时|拟|方面|单体|[日止间]前|前推|共|业绩|经验|经历|工程|项目|施工|总承包|专业承包|具体|要求|条件|资格|必须|至少|不[少低小]于|大于|等于|达到|以上|以来|至今|期?间|具[有备]|满足|完成|承[担接揽建]|实施|独立|单[项个笔]|签约|合同|[金总]?额|价格|造价|中标价?|投资|人民币|规模|总?建筑面积|里程|长度|电压等级|已经?|[竣交完]工(?:日期)?|有效|验收|合格|通过|质量|提供|参加|投标|是指|新建|改建|扩建|改扩建|建设|近年来?|综合|相关|其中|并且|[须需应在有过的了自从起至到止内为指及或和与且并含均价类等时以于中来]|[^一-龥a-z\d]/gi;

const features = /路基|路面|沥青|水泥|混凝土|养护|大中修|EPC|改造|维修|安装|加固/g;

const roadClasses = ['高速', '一级', '二级', '三级', '四级'];

/** 三级及以上公路 → 高速公路或一级公路或二级公路或三级公路 */
const withRoadClasses = (words: string) =>
  words.replace(
    /(?:公路等级为)?([一二三四]级)[及或]?以上(?:等级)?的?(?:普通|国省|干线)*公路/g,
    (_, least: string) =>
      roadClasses
        .slice(0, roadClasses.indexOf(least) + 1)
        .map((name) => `${name}公路`)
        .join('或'),
  );

/** A clause often begins with the qualifications and goes on to the manager. */
function ownWords(clause: string) {
  const start = clause.search(/业绩|经验|经历|完成过|承[担接揽建]过/);
  const lead = clause.slice(0, Math.max(0, start)).replace(/^.*(?:资质|许可证|执照)[^,]*,/, '');
  return (lead + clause.slice(Math.max(0, start)))
    .replace(/,?并?在人员、.*?(?=;|$)|,其中,.*?(?=;|$)/, '')
    .replace(/[^,;]*(?:建造师|职称)[^,;]*/g, '');
}

function periodIn(words: string) {
  const [first, ...later] = [...words.matchAll(dates)];
  const two = (part: string) => part.padStart(2, '0');
  const last = later.findLast((date) => date[1] !== first?.[1]);
  const years = recent.exec(words);
  return {
    years: years ? wholeNumber(years[1] ?? years[2] ?? '') : null,
    from: first ? `${first[1]}-${two(first[2] ?? '1')}-${two(first[3] ?? '1')}` : null,
    until: last ? `${last[1]}-${two(last[2] ?? '12')}-${two(last[3] ?? '31')}` : null,
    bySigning: /(?:签订|签署|签约|中标通知书)[^,;()]{0,6}(?:时间|日期?)|以合同(?:时间|日期)/.test(
      words,
    ),
    isToTheDay: /个月|前推|[向往]前/.test(words),
  };
}

function sizesIn(words: string): WorkSize[] {
  return [...words.matchAll(sizes)].flatMap(([, digits, myriad, written = '']) => {
    const unit = units.find(([spelt]) => spelt.test(written))?.[1];
    const value = Number(digits) * (myriad ? 10_000 : 1);
    return unit && value > 0 ? { value, unit } : [];
  });
}

/** What a plain clause asks of past jobs. `alike` are the kinds that a bare 类似 stands for. */
export function readWorkAsk(clause: string, alike: string[]): WorkAsk {
  const words = withRoadClasses(ownWords(clause));
  const sized = [...new Map(sizesIn(words).map((one) => [one.value + one.unit, one])).values()];
  const summed = [...new Set(words.replace(sizes, '').match(sums))];
  const counted = [...words.matchAll(counts)].map((one) => wholeNumber(one[1] ?? one[2] ?? ''));

  // A clause that begins inside a bracket has lost its first half.
  const unread: string[] = /^[^(]*[^(\d]\)/.test(words) ? [words] : [];
  const kinds = new Set<string>();
  const alsoKinds: string[] = [];
  const exceptKinds: string[] = [];
  for (const phrase of phrasesOf(words)) {
    const bare = phrase.replace(sizes, '').replace(sums, '');
    const isProof = paperwork.test(phrase) || /^以?(?:施工)?合同|平台|系统/.test(phrase);
    if (
      isProof &&
      bare === phrase &&
      !/^[^提]*(?:完成|承[担接揽建])过|提供.*(?:近.年|以来)/.test(phrase)
    ) {
      if (
        /须体现|须包[含括]|重复|(?:额|价)不得?[低少小]于/.test(phrase) ||
        (/平台|系统/.test(phrase) && !/截图|公示/.test(phrase))
      )
        unread.push(phrase);
      continue;
    }
    const named = workKindsIn(bare.replace(dates, '').replace(recent, '').replace(counts, ''));
    const isExcluding = /^不(?:含|包括)/.test(phrase);
    const isList = /或(?!以上)|、/.test(phrase.replace(/^.*\d/, ''));
    if (isExcluding) exceptKinds.push(...named.narrowest);
    else for (const kind of isList ? named.kinds : named.narrowest) kinds.add(kind);
    if (!isExcluding && !phrase.replace(/^.*\d/, '').includes('或') && named.narrowest.length > 1)
      alsoKinds.push(...named.narrowest);
    const rest = named.rest
      .replace(/^不(?:含|包括)/, '')
      .replace(isExcluding ? /民用|小区|构筑物/g : features, '');
    if (rest.replace(filler, '').replace(/\d年/, '').length > 0) unread.push(phrase);
  }

  // Figures that are added up, or that belong to different jobs, are no bar for any one job.
  const isTangled =
    summed.length > 1 ||
    sized.length > 1 ||
    new Set(counted).size > 1 ||
    /之一|联合体/.test(words) ||
    unread.some(
      (phrase) =>
        /或(?!以上)/.test(phrase) &&
        /\d/.test(
          phrase
            .replace(sums, '')
            .replace(sizes, '')
            .replace(dates, '')
            .replace(counts, '')
            .replace(recent, ''),
        ),
    );
  const minFen = isTangled ? null : (parseAmount(summed[0] ?? '')?.fen ?? null);
  const size = isTangled ? null : (sized[0] ?? null);
  if (/提供$|如下|以下|下列/.test(words) && !isTangled && unread.length === 0) unread.push(words);
  const isLikeThis = kinds.size === 0 && unread.length === 0;
  if (isTangled && unread.length === 0) unread.push(words);
  // As large as the job tendered, by a measure that the clause does not give.
  if (minFen === null && size === null)
    unread.push(...(/(?:同等?|类似|相当)规模|规模(?:类似|相当|相近)|包括规模/.exec(words) ?? []));
  const figures = [
    words.search(sizes),
    words.replace(sizes, (one) => '_'.repeat(one.length)).search(sums),
  ];
  const between = words.slice(Math.min(...figures), Math.max(...figures));

  return {
    kinds: isLikeThis ? alike : [...kinds],
    alsoKinds,
    exceptKinds,
    features: distinct(words.match(features) ?? []),
    isLikeThis,
    hasOtherKinds:
      kinds.size === 0 ||
      isTangled ||
      unread.some((phrase) => /或(?!以上)|、|等(?!级)|亦可/.test(phrase)),
    isAddedUp: /累计|合计|总里程/.test(words),
    minFen,
    size,
    isEither: minFen !== null && size !== null && /或(?!以上)/.test(between),
    // Among words that we cannot name, a number may count something other than jobs.
    count: isTangled || unread.length > 0 ? 1 : (counted[0] ?? 1),
    ...periodIn(words),
    unread,
  };
}

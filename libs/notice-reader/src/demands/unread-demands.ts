import type { Line, Mention } from '../qualifications/mention';
import type { Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';
import { allMatches, upTo } from '../values/patterns';

const [reachBack, reachOn, longestWords] = [200, 420, 60];

/** A phrase ends at a mark or a conjunction, but not at the 及 of 及以上. */
const phrase =
  /(?:\((?!\d\))[^()]{0,40}\)|《[^《》]{0,40}》|共和国|设计与施工|[及或]其?者?以上|[^,。;:、或和及且并()①-⑩])+/g;
const certifies =
  /资质|许可证|[特一二三四壹贰叁甲乙丙A-C]级|(?:经营|营业)范围.{0,6}(?:含|包括|有|涵盖|具备|须|应|需)/;
const asks = /具[有备]|持有|取得|[须需应]有|(?:经营|营业)范围/;
const opening = /^.*(?:具[有备]|持有|取得|获得|[颁核]发的)(?=.*(?:资质|许可|级))/;

const firm = /(?:投标人|供应商|企业)[须需应必](?!.*(?:投标人|供应商)[须需应必])/;
const ofPerson =
  /项目经理|负责人|建造师|工程师|建筑师|总监|人员(?!、设备)|职称|[安施质资材造]\S员|法定代表人|委托人|业绩|完成过|承[担接建]过|联合体|牵头|信用|诚信|评价|资信/;
const ofPaperwork =
  /原件|复印件|扫描件|副本|携带|提[供交]|查询|网站|平台|名录|备案|登记|吊销|暂扣|挂靠|借用|不得|不予|不接受|延[期续]|换[发证]|过期|详见|见附|[省区市]外|外[省地埠]/;

/** What every bidder has, a lead-in to a list, or a stock phrase. */
const namesNothing =
  /安全.{0,4}许可|开户|以下|下列|如下|上述|相应|全部|其[他它]资质|条件|要求|规定|委托|可从事|法人|认证|本次|本项目|本标段|[招采][标购](?:内容|范围)/;
const stockWords =
  /[招投]标人?|单位|企业|建筑业|(?:经营|营业)范围|营业执照|资[质格]|许可证|证书?|等级|专业|总?承包|施工|监理|设计|勘察|工程|.级|[及或]?其?以上|有效期?|合[法格]|相关|同时|独立|处于|包[含括]|必?[须需应]|[的为是在内中含有者类]|[^一-龥A-Z]/g;

const sectionEnd =
  /[招磋谈采][标商判购]文件的?(?:获取|发售)|获取[招磋谈采]|报名(?:时间|方式|及|须)/;

/** Whatever follows 资质或 is another way to qualify, however it is worded. */
const otherWay =
  /^([^,。;或]{0,14}资质(?:证书)?,?或者?)(?!者|其?以上|更高|其他组织|.级)([^,。;]{4,60})/;

/** A trade association's certificate is a demand even where the notice gives it no name. */
const byAssociation = /(?:[一-龥]{2,10}[协学]会[,、]?或?){1,3}[颁核]发的[^,。;]{0,30}?资质/g;

const lines: [Line, RegExp][] = [
  ['施工', /承包/],
  ['监理', /监理/],
  ['设计', /设计|行业/],
  ['勘察', /勘[察查]/],
];

/**
 * Words that demand a certificate which the catalogue lacks. They are sought around the passages that
 * ask for something. `named` are the words that are accounted for, whomever they speak of.
 */
export function unreadAround(
  { dense, spanOf, quote }: Haystack,
  asked: Pick<Mention, 'from' | 'to'>[],
  named: Mention[],
) {
  const found: Mention[] = [];

  function consider(words: string, start: number) {
    const end = start + words.length;
    if (!certifies.test(words) || named.some((one) => one.from < end && start < one.to)) return;
    const skipped = opening.exec(words.replace(/\(.*/, ''))?.[0].length ?? 0;
    const name = words.slice(skipped);
    const bare = name.replace(/\((?![^()]*(?:范围|工程))[^()]*\)/g, '');
    const isScope = /(?:经营|营业)范围/.test(bare);
    if (!certifies.test(bare) || namesNothing.test(isScope ? bare.replace(/^.*?范围/, '') : bare))
      return;

    const lead = dense.slice(Math.max(0, start - 120), start) + words.slice(0, skipped);
    const sentence = lead.slice(afterLast(lead, '。;'));
    const clause = sentence.slice(afterLast(sentence, ',')).replace(/^.*资格要求:/, '') + bare;
    const subject = sentence.slice(Math.max(0, sentence.search(firm))) + bare;
    if (ofPerson.test(subject + dense.slice(end, end + 4)) || ofPaperwork.test(clause)) return;
    const follows = [...asked, ...found].some((one) => start >= one.to && start - one.to < 14);
    if (!(follows || asks.test(clause)) || bare.replace(stockWords, '').length < 2) return;

    const from = start + skipped;
    found.push({
      demand: { type: 'unread', words: quote(spanOf(from, Math.min(end, from + longestWords))) },
      line: (!isScope && lines.find(([, sign]) => sign.test(bare))?.[0]) || '其他',
      from,
      to: end,
    });
  }

  function addUnlessAccounted(from: number, to: number, margin: number) {
    if ([...named, ...found].some((one) => one.from < to + margin && from < one.to)) return;
    found.push({
      demand: { type: 'unread', words: quote(spanOf(from, to)) },
      line: '其他',
      from,
      to,
    });
  }

  let done = 0;
  for (const mention of asked) {
    const back = dense.slice(Math.max(done, mention.from - reachBack), mention.from);
    const isAdjoining = done >= mention.from - reachBack;
    const from = isAdjoining ? done : mention.from - back.length + back.search(/[。;:]|$/);
    const ahead = upTo(dense.slice(mention.to, mention.to + reachOn), sectionEnd);
    const to = mention.to + (ahead.length < reachOn ? ahead.length : afterLast(ahead, '。;,'));
    done = Math.max(done, to);
    const passage = dense.slice(from, to);
    for (const match of allMatches(phrase, passage)) consider(match[0], from + match.index);
    if (!/[协学]会/.test(passage)) continue;
    for (const { 0: words, index } of allMatches(byAssociation, passage)) {
      const lead = passage.slice(0, index);
      if (!ofPerson.test(lead.slice(afterLast(lead, '。;')) + words))
        addUnlessAccounted(from + index, from + index + words.length, 0);
    }
  }
  for (const mention of asked) {
    const [, link = '', words] = otherWay.exec(dense.slice(mention.to, mention.to + 90)) ?? [];
    const from = mention.to + link.length;
    if (words) addUnlessAccounted(from, from + words.length, 20);
  }
  return found;
}

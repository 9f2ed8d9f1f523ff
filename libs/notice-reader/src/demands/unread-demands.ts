import type { Mention } from '../qualifications/mention';
import type { Sheet } from '../sheet/sheet';
import { afterLast } from '../values/characters';
import { allMatches, upTo } from '../values/patterns';

const [reachBack, reachOn] = [200, 420];

/** A phrase ends at a mark or a conjunction, but not at the 及 of 及以上. */
const phrase = /(?:\([^()]{0,30}\)|《[^《》]{0,40}》|[及或]其?者?以上|[^,。;:、或和及且并()①-⑩])+/g;
const certifies =
  /资质|许可证|[特一二三四壹贰叁甲乙丙A-C]级|(?:经营|营业)范围.{0,6}(?:含|包括|有|涵盖|须|应|需)/;
const ofPerson =
  /项目经理|负责人|建造师|工程师|建筑师|总监|人员(?!、设备)|职称|[安施质资材造]\S员|法定代表人|委托人|业绩|完成过|承[担接建]过|联合体|牵头|信用|诚信|评价|资信/;
const ofPaperwork =
  /原件|复印件|扫描件|副本|携带|提[供交]|查询|网站|平台|名录|备案|登记|吊销|暂扣|挂靠|借用|不得|不予|不接受|延[期续]|换[发证]|过期|详见|见附/;

/** All that a phrase may say without naming anything. */
const stockWords = new RegExp(
  [
    '安全生产许可证|能力资质|施工资质',
    '(?:建设|住房|住建|城乡|水利?|交通|运输|国家|省级?|市级|相关|有关|行业|工商|行政|主管|管理|中华人民共和国)+(?:部门?|局|厅|机关)?(?:[核颁][发布]|认[定可])?',
    '(?:建筑|施工)?(?:企业)?安全(?:生产|施工)?许可证?|(?:银行|基本|[账帐]户|存款)*开户许可证?|营业执照|独立|法人',
    '本?[次项]目?[招投]标(?:申请)?[人方]?|供应商|申请人|单位|企业|公司|建筑业|本(?:项目|工程)',
    '[经营]{1,2}业?范围|资[质格]|许可证|证书?|等级|级别|类别|条件|要求|标准|能力|专业|总?承包|施工|监理|设计|勘察|工程',
    '[特一二三四壹贰叁甲乙丙]级|[及或]?其?以上|有效期?|合[法格]|相[应关]|上述|以下|下列|如下|之一|任意?|同时|符合|满足|处于|最低',
    '具[有备]|持有|取得|拥有|包[含括]|[核颁]发|必?[须需应]当?|[的为是在内中含有其者以一项种各均还另]',
    '[^一-龥A-Z]',
  ].join('|'),
  'g',
);

const asks = /具[有备]|持有|取得|[须需应]有|[经营业]{2}范围/;
const sectionEnd =
  /[招磋谈采][标商判购]文件的?(?:获取|发售)|获取[招磋谈采]|报名(?:时间|方式|及|须)/;

/**
 * Words that demand a certificate which the catalogue lacks. They matter only beside one that it has,
 * since a notice with none is 待核 anyway.
 */
export function unreadAround({ dense, spanOf, quote }: Sheet, asked: Mention[], named: Mention[]) {
  const found: Mention[] = [];
  let done = 0;
  for (const mention of asked) {
    const back = dense.slice(Math.max(done, mention.from - reachBack), mention.from);
    const from = Math.max(done, mention.from - back.length + back.search(/[。;:]|$/));
    const to = mention.to + upTo(dense.slice(mention.to, mention.to + reachOn), sectionEnd).length;
    done = Math.max(done, to);
    for (const { 0: words, index } of allMatches(phrase, dense.slice(from, to))) {
      const [start, end] = [from + index, from + index + words.length];
      const bare = words.replace(/\((?![^()]*范围)[^()]*\)/g, '');
      if (!certifies.test(bare) || named.some((one) => one.from < end && start < one.to)) continue;

      const lead = dense.slice(Math.max(0, start - 120), start);
      const sentence = lead.slice(afterLast(lead, '。;')) + bare;
      const clause = lead.slice(afterLast(lead, '。;,')) + bare;
      const follows = asked.some((one) => start >= one.to && start - one.to < 14);
      const subject = sentence.slice(
        Math.max(
          0,
          sentence.search(/(?:投标人|供应商|企业)[须需应必](?!.*(?:投标人|供应商)[须需应必])/),
        ),
      );
      if (ofPerson.test(subject + dense.slice(end, end + 4)) || ofPaperwork.test(clause)) continue;
      if (!(follows || asks.test(clause)) || bare.replace(stockWords, '').length < 2) continue;

      const opening =
        /^.*(?:具[有备]|持有|取得|[颁核]发的)(?=.*(?:资质|许可|级))/.exec(words)?.[0].length ?? 0;
      const span = spanOf(start + opening, Math.min(end, start + opening + 60));
      found.push({
        demand: { type: 'unread', words: quote(span) },
        line: '其他',
        from: start + opening,
        to: end,
      });
    }
  }
  return found;
}

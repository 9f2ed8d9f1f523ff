import { distinct, type Gate, type Span } from '@tw/vocabulary';
import { type Found, placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { afterLast } from '../values/characters';
import { upTo } from '../values/patterns';
import { pastWorkWords } from './past-work';

const reach = 160;
/** An item's number, which must not take the first digits of a year or a sum that follows. */
const numbering =
  /^\s?(?:\(?\d{1,2}(?:\.\d{1,2}){0,3}(?=$|[^\d年]|20\d\d\D)[)、.]?|[①-⑩]|\(?[一二三四五六七八九十][)、])?\s?/;

/** The notice's words around a hit, out to the nearest of the marks. */
function clauseAround(haystack: Haystack, hit: Hit, opens: string, closes: RegExp): Found<string> {
  const from = Math.max(0, hit.start - reach);
  const before = haystack.text.slice(from, hit.start);
  const opening = afterLast(before, opens);
  const start = from + opening + (numbering.exec(before.slice(opening))?.[0].length ?? 0);
  const after = haystack.text.slice(hit.end, hit.end + reach);
  const span = { start, end: hit.end + upTo(after, closes).length };
  return placed(haystack.quote(span), span);
}

const sentenceEnd = /[。;\t]|(?<!:)\n(?=\(?[\d一二三四五六七八九十①-⑩]|.{0,12}:)/;
const phraseEnd = /[。;,\n\t]/;

/** Only firms that are based in the place, or that are on its list, may bid. */
export const closedCircle =
  /(?<!适用于企业)注册地(?:必须|须|应)?[在为][^。;,]{2,12}范围内|范围\(以企业注册地为准|本[市县]区域内的[^。;,]{0,4}企业|(?:须为|仅限)[^。;]{0,40}?(?:备选|名录|企业|定点)库|名录库[^。;]{0,20}入库企业/g;

/** Each gate's words, the clearest first, and the marks that open and close its clause. */
const gates: Record<Gate, [words: RegExp[], opens: string, closes: RegExp]> = {
  projectManager: [
    [
      /(?<!其[他它]在[建施][^。;,]{0,10})(?:项目经理|项目负责人|项目总监|总监理工程师)[^。;]{0,70}?(?:建造师|注册[^。;,]{0,8}师)/g,
      /建造师/g,
    ],
    '。;,\n\t',
    sentenceEnd,
  ],
  technicalLead: [
    [/(?:技术负责人|项目总工)[^。;]{0,50}?(?:职称|工程师|建造师)/g],
    '。;,\n\t',
    sentenceEnd,
  ],
  safetyLicence: [[/安全生产许可证/g, /安全许可证/g], '。;,\n\t', phraseEnd],
  pastWork: [[pastWorkWords], '。;\n\t', sentenceEnd],
  credit: [
    [
      /(?:信用|诚信)(?:综合)?(?:评价)?(?:等级|得?分|评级)[^。;]{0,24}?(?:[A-D]级|以上|不低于)|[A-D]级[及或]?以上[^。;,]{0,6}信用等级/g,
      /失信被执行人|失信行为记录|黑名单|不良(?:行为)?记录/g,
      /失信/g,
    ],
    '。;\n\t',
    sentenceEnd,
  ],
  localRegistration: [
    [
      closedCircle,
      /(?:[省市区疆]外|外[省地埠阜市]|[进入][京津冀晋蒙辽吉黑沪苏浙皖闽赣鲁豫鄂湘粤桂琼渝川黔滇藏陕甘青宁疆])[^。;]{0,60}?(?:备案|登记|报送|录入)/g,
      /(?:[省市]外|外[省地])[^。;,]{0,6}(?:企业|投标人)[^。;]{0,60}?(?:入库|验证|平台)|诚信档案手册/g,
      /入围[^。;]{0,50}?(?:承包商|企业)名录/g,
    ],
    '。;\n\t',
    sentenceEnd,
  ],
};

const mostClauses = 12;

/** Sentences that add to a gate's clause: the manager's own conditions, and what 类似 means. */
const additions: Partial<Record<Gate, RegExp>> = {
  projectManager:
    /(?:项目经理|项目负责人)(?:(?!技术负责人|总工|投标人|(?<!本|本投标)企业|[加得]\d*分)[^。;]){0,120}?(?:职称|业绩(?!要求:?[无/]|:[无/]|证明|认定|材料|\))|[任持成担]过|承揽(?:同类|类似)|在建|考核合格|年以上|周岁)|业绩要求:指|业绩不[得能可]?以?重复|(?:外[省地]|省外)[^。;]{0,40}?(?:项目经理|建造师)[^。;,]{0,12}[一壹]级/g,
  pastWork:
    /(?:类似|同类)(?:工程|项目|业绩){1,3}[”"]?(?:是?指|系指|定义|的?(?:认定)?标准|[为是]:?(?=单|合同))|近年指/g,
};
/** A sentence with no subject of its own, which goes on from the one before. */
const sequel =
  /^[。;]\s?(?:\(?\d{1,2}[)、]|[②-⑩])?\s?((?:且|并|同时|须|[具持][有备]|无在|未担任|不得担任|(?:有效的)?安全生产考核|近.年(?=[^。;]*担任过))[^。;\t]{2,120})/;

/** The sentences that go on about the manager, until one turns to the firm. */
function sequelsAt(text: string, at: number, most = 3): string[] {
  const [whole = '', next] = sequel.exec(text.slice(at, at + reach)) ?? [];
  if (!next || most === 0 || /资质|许可证|执照|法人|财务/.test(next)) return [];
  return [next.replace(/\s/g, ''), ...sequelsAt(text, at + whole.length, most - 1)];
}

/** The clause with what the notice adds to it elsewhere, so that a gate is judged whole. */
function withAdditions(haystack: Haystack, gate: Gate, clauses: Found<string>[]) {
  const words = additions[gate];
  if (!words) return clauses;
  const added = haystack
    .find(words)
    .slice(0, mostClauses)
    .filter((hit) => !/承诺对象|核实|三类人员/.test(haystack.before(hit, 30) + hit.words))
    .map((hit) =>
      gate === 'pastWork'
        ? clauseAround(haystack, hit, '。;(\n\t', sentenceEnd)
        : clauseAround(
            haystack,
            hit,
            '。;,\n\t',
            /在建$|合格$/.test(hit.words) ? phraseEnd : sentenceEnd,
          ),
    );
  const isWithin = (one: Span, other: Span) => one.end > other.start && one.end <= other.end;
  // Another lot's clause is not added. One on past work names 建造师 too, but with no grade.
  const isClause = (one: Found<string>) =>
    !/外[省地]|省外/.test(one.value) &&
    clauses.some((other) => isWithin(one, other) && gate !== 'pastWork' && /级/.test(other.value));
  // A notice often says 类似业绩 first, and gives the figures further down.
  const hasFigure = ({ value }: Found<string>) => /\d\s?(?:万|亿|平方|公里|米|km|㎡)/i.test(value);
  const fuller = clauses.filter((one) => hasFigure(one) && !/标段|监理|设计/.test(one.value));
  return clauses.map((clause) => {
    const more = [
      ...(gate === 'pastWork' && !hasFigure(clause) ? fuller.map(({ value }) => value) : []),
      ...(gate === 'projectManager' ? sequelsAt(haystack.text, clause.end) : []),
      ...added.filter((one) => !isWithin(one, clause) && !isClause(one)).map(({ value }) => value),
    ];
    return {
      ...clause,
      value: distinct([clause.value, ...more])
        .slice(0, 7)
        .join('；'),
    };
  });
}

/** The clauses on one gate, in order. `applies` rules out words that only look like it. */
export function readClauses(
  haystack: Haystack,
  gate: Gate,
  applies: (hit: Hit) => boolean = () => true,
) {
  const [wordings, opens, closes] = gates[gate];
  for (const words of wordings) {
    const hits = haystack.find(words).filter(applies).slice(0, mostClauses);
    const clauses = hits.map((hit) => clauseAround(haystack, hit, opens, closes));
    if (clauses.length > 0) return withAdditions(haystack, gate, clauses);
  }
  return [];
}

const waiver =
  /(?<subject>业绩|项目经理|项目负责人|技术负责人|信[誉用])(?:资[格质])?(?:要求|条件)?(?::?(?:无要求|不[作做]?要求|不设|不提供)|:(?:无|\/)(?=$|[。;,\d(一二三四五六七八九十]))|(?<![□☐])(?:不要求|无[需须]|不[设需]要?)(?:提供|具[有备])?(?:类似|同类|企业)?(?:工程|项目)?(?:业绩|经验)/g;
const waivedGates: Record<string, Gate> = {
  业绩: 'pastWork',
  项目经理: 'projectManager',
  项目负责人: 'projectManager',
  技术负责人: 'technicalLead',
  信誉: 'credit',
  信用: 'credit',
};

/** The gates of which the notice says that nothing is asked. */
export const readWaivers = (haystack: Haystack): Found<Gate>[] =>
  haystack.find(waiver).flatMap((hit) => {
    const gate = waivedGates[hit.groups.subject ?? '业绩'];
    const isOfPerson = /(?:经理|负责人|总监|总工).{0,6}$/.test(haystack.before(hit, 12));
    return gate && !(gate === 'pastWork' && isOfPerson) ? placed(gate, hit) : [];
  });

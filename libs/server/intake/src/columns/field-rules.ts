import type { ImportField, ImportKind } from '@tw/contract-intake';
import { byFact, factsWith } from '@tw/vocabulary';
import type { Shape } from './cell-shapes';

/**
 * A field's cells have one shape, and its name follows one of its rules, best first. A rule lists the
 * words that a name must have, in any order, and in brackets those that it may have. `a|b` is either.
 *
 *   `~` a vague name, used only where no column has a better one
 *   `?` as `~`, and the cells must show what it is
 *   `+field` only in a table that has that field
 *   `@shape` where the cells have this shape
 */
type FieldRules = readonly [Shape, ...rules: string[]];
type Rules = Partial<Record<ImportField, FieldRules>>;

const about = 'project notice tender bid zb';
const outcome = `${about} win result contract`;
const located = `${about} name number build region`;

const everyRecord = {
  title: [
    'title',
    `title [${outcome} name detail source page file]`,
    `notice name [${outcome}]`,
    `project name [${outcome} build submit]`,
    `tender|bid|zb name [${about}]`,
    'contract name',
    `~project [${about} build]`,
    '~name',
    `?notice|tender|content|summary|file|nameless [${about} name]`,
  ],
  url: [
    'link',
    `url source [${outcome} detail page address]`,
    `url [${outcome} detail page address body content html]`,
    `address source|detail|page [${outcome} source detail page]`,
    `?address|url [${outcome} site source url]`,
    'url title|name|nameless [project notice tender name address]',
  ],
  publishedAt: [
    'time',
    `publish time [${outcome} source page]`,
    `notice time [${outcome}]`,
    `?publish [${about}]`,
    '~time',
    `?notice|publish start time [${outcome} publish]`,
    '?win|result|zb time [tender bid win]',
    '?tender|page|site time',
    '?update time',
  ],
  text: [
    'body',
    `body [${outcome} content detail page source]`,
    `content [${outcome} detail page source]`,
    `detail [${outcome} page]`,
    `text [${about} page source]`,
    `summary [${about} content]`,
  ],
  html: ['html', `html [${about} body content detail page source]`, '?page'],
  province: ['place', `province [${located}]`],
  city: ['place', `city [${located}]`],
  county: ['place', `county [${located} city]`],
  region: [
    'place',
    `region [${located} province city county]`,
    'province city [county]',
    'address project|build [project build detail]',
    '?address',
    '?region|province|city id',
  ],
  industry: ['label', `industry [${about} type name party buyer]`],
  contactPerson: [
    'person',
    `contact party|person|name [${about} buyer party person name]`,
    '~contact [project tender buyer party]',
  ],
  contactPhone: [
    'phone',
    `phone [${about} buyer party contact person number]`,
    '?contact [project tender buyer party notice method]',
  ],
} satisfies Rules;

const shapes = { money: 'sum', time: 'time', count: 'count' } as const;
const declared = byFact(factsWith('columns'), (field): FieldRules => [
  field.type in shapes ? shapes[field.type as keyof typeof shapes] : 'label',
]);

const projectNo = [
  'code',
  `project number [${about}]`,
  'tender|bid|zb number [file]',
  `?lot number [${about}]`,
  '?project|tender|bid id',
  `?number [${about}]`,
] as const;
const buyer = [
  'firm',
  `buyer [${about} party firm name]`,
  'tender|build party|firm [project tender name party]',
  '~client [name party]',
  '?project party [name]',
  '?tender name',
  '?party|firm [name publish notice] @authority',
  '?agent [name] @authority',
  '?zb party|firm [name] +winners',
  '?zb party [name] @authority',
] as const;
const budget = [
  'sum',
  `budget [${about} amount fund lot]`,
  `ceiling [${about} amount submit lot budget]`,
  'tender amount [project]',
  'estimate contract|amount [project tender contract amount]',
] as const;
const ranked = (place: string): FieldRules => [
  'firm',
  `${place} candidate|win [candidate win project zb bid party firm supplier name]`,
  `${place} name`,
];

const notice = {
  ...everyRecord,
  kind: [
    'kind',
    `notice type [${about} name]`,
    '~type [name]',
    `?type|stage|state [${about} name file]`,
  ],
  method: ['method', `method tender|bid|zb [${about} name]`, `?method|type [${about} name]`],
  workType: ['workType', `type tender|lot|project|zb [${about} name]`, '?type [name bid notice]'],
  projectNo,
  buyer,
  budget,
  documentsDeadline: [
    'time',
    `obtain end [${about} time file]`,
    'file end time [tender bid zb]',
    `?obtain|file time [${about} obtain file] @span`,
  ],
  deadline: [
    'time',
    'submit|bid end [submit bid time file project]',
    'end time [project tender zb amount open]',
    'submit file time',
    '?end',
    '?submit time',
    '?bid time [submit] @span',
  ],
  ...declared,
  agent: ['agent', `agent [${about} party firm name]`],
  estimate: ['sum', 'invest [project estimate amount]'],
  deposit: ['sum', 'deposit [submit bid tender amount]'],
  period: ['count', 'period [project time contract demand]', '?perform [time contract]'],
  scope: ['label', `scope [${about} content]`],
  funding: ['label', 'fund source [project build]'],
  evaluation: ['label', 'evaluate rule|method'],
  siteVisit: ['time', 'visit [time]'],
  questionsDeadline: ['time', 'question end [time]'],
  depositDeadline: ['time', 'deposit end [time submit]'],
  opening: ['time', `open time [${about} submit file start]`, '?open [bid]'],
  qualifications: ['any', 'qualification demand [firm submit party]'],
  candidates: ['firm', 'candidate [win zb bid party firm supplier name]'],
  firstCandidate: ranked('first'),
  secondCandidate: ranked('second'),
  thirdCandidate: ranked('third'),
  rank: ['count', 'rank [candidate win] +candidates', 'rank [candidate win] +winners'],
  lot: ['any', `lot name [${about}]`, 'lot [number project]'],
  winners: [
    'firm',
    'win party|firm|supplier|bidder [bid tender name party firm supplier]',
    'zb supplier [name]',
    '~supplier [name party firm contract]',
    '?win name [bid]',
    '?zb party|firm [name] +buyer',
    '?bid firm|party [name] +award',
    '?bidder [name] +award @company',
  ],
  award: [
    'sum',
    'win amount [project bid tender notice contract lot party supplier bidder submit]',
    'contract amount',
    'win rate',
    '~win [bid]',
    '?zb amount',
    '?bid|submit amount +winners',
    '?bid amount +budget',
  ],
  amount: ['sum', 'amount [project]', 'budget|ceiling win amount [project]', '?bid amount'],
} satisfies Rules;

const project = {
  ...everyRecord,
  publishedAt: [
    'time',
    'approve time',
    '?approve',
    'update time',
    ...everyRecord.publishedAt.slice(1),
  ],
  text: ['body', ...everyRecord.text.slice(1), 'build content|summary [project content summary]'],
  projectNo: [...projectNo, '~number'],
  buyer: [...buyer, 'project|applicant party|applicant [project party name]'],
  budget: [...budget, 'invest [project estimate amount]', '~amount [project]'],
} satisfies Rules;

/** The fields of each thing that can be imported. */
export const fieldRules: Readonly<Record<ImportKind, Rules>> = {
  notice,
  approval: {
    ...project,
    stage: ['any', 'result [approve]', 'state|stage [approve]'],
    projectType: ['any', 'matter [approve name]', 'approve [type]', '~type [project]'],
  },
  proposed: {
    ...project,
    stage: ['any', 'stage [project build]', '~state [project]'],
    projectType: ['any', 'type [project build]'],
  },
  qualifications: {
    firm: ['firm', 'firm [name]', 'party [name]', '~name'],
    qualification: [
      'any',
      'qualification detail|name [firm grade]',
      'qualification type grade',
      'qualification [firm]',
      'qualification type',
    ],
    category: ['any', 'qualification family [firm]', '~type'],
    validUntil: ['time', 'valid [time end]'],
    grade: ['any', 'grade [qualification]'],
    creditScore: ['any', 'score [credit]'],
    creditGrade: ['any', 'credit grade'],
  },
};

/** Names that mean a field as they stand: those declared with a fact, and a few that no words explain. */
export const wholeNames: Readonly<Partial<Record<ImportField, string>>> = {
  ...byFact(factsWith('columns'), ({ columns = '' }) => columns),
  category: '资质类型',
};

/** Names that tell what a table holds when nobody says. A table with none of them holds notices. */
export const telltales = {
  qualifications: /^(资质(明细|名称|等级|(类别|名称)及等级)|企业资质|qualification)$/,
  approval: /^(approval|审批(事项(名称)?|结果))$/,
  proposed: /^(进展|建设)阶段$/,
} satisfies Record<Exclude<ImportKind, 'notice'>, RegExp>;

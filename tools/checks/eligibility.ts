// Usage: eligibility.ts NOTICES.jsonl LABELS.jsonl REGISTER.xlsx
// Judges each firm of a register against each labelled tender, and compares with what the labels decide.
import { read, utils } from '@e965/xlsx';
import { grouped, judgedKinds, sum, type FitVerdict } from '@tw/contract';
import { demandOf, demandOfKey, judge } from '@tw/matching';
import { readNotice, type NoticeSource } from '@tw/notice-reader';
import { underTodaysName } from '@tw/server-notices';
import { readFileSync } from 'node:fs';
import { readJsonLines } from '../json-lines';

const leastAgreement = 0.9;

const [noticesFile, labelsFile, registerFile] = process.argv.slice(2);
if (!noticesFile || !labelsFile || !registerFile) {
  console.error('Name the labelled notices, their labels, and the register of firms.');
  process.exit(2);
}

// The labels' side has its own names and grades, so that a fault in the product cannot agree with itself.
const renamed: Record<string, string> = {
  房屋建筑工程: '建筑工程',
  冶炼工程: '冶金工程',
  化工石油工程: '石油化工工程',
  机电安装工程: '机电工程',
  机电设备安装工程: '建筑机电安装工程',
  园林古建筑工程: '古建筑工程',
  建筑智能化工程: '电子与智能化工程',
  建筑智能化工程设计与施工一体化: '电子与智能化工程',
  电子工程: '电子与智能化工程',
  建筑装饰装修工程设计与施工: '建筑装修装饰工程',
  建筑幕墙工程设计与施工一体化: '建筑幕墙工程',
  送变电工程: '输变电工程',
};
const rankOf = (grade = '') =>
  ['特', '一壹', '二贰', '三叁'].findIndex((of) => of.includes(grade[0] ?? '?'));

/** From a path such as 施工企业/总承包/房屋建筑工程施工/三级. */
function contractorLicence(path: string) {
  const [, family = '', written = '', grade] = path.split('/');
  if (!family.endsWith('承包') || rankOf(grade) < 0) return [];
  const trade = written.replace(/(?<=工程)(?:施工|专业)$/, '');
  const name = (renamed[trade] ?? trade) + (family.includes('总') ? '施工总承包' : '专业承包');
  return { name, rank: rankOf(grade) };
}

function readFirms(file: string) {
  const { Sheets } = read(readFileSync(file), { sheets: 0, dense: true });
  const rows = Object.values(Sheets).flatMap((sheet) =>
    utils.sheet_to_json<{ 企业名称: string; 资质明细?: string }>(sheet),
  );
  // A row with no path names only a line of business.
  const held = rows.filter((row) => row.资质明细?.includes('/'));
  return [...grouped(held, (row) => row.企业名称).values()].map((own) => {
    const paths = own.flatMap((row) => row.资质明细 ?? []);
    return {
      licences: paths.flatMap(contractorLicence),
      holdings: paths.map((name) => underTodaysName({ name, grade: null, expiresOn: null })),
    };
  });
}

/** A label lists qualifications without saying "and" or "or", so only all or none decides. */
function labelled(wanted: string[], { licences }: (typeof firms)[number]) {
  const met = wanted
    .map((label) => label.split('|'))
    .filter(([name, grade]) =>
      licences.some((own) => own.name === name && own.rank <= rankOf(grade)),
    );
  if (met.length === 0) return 'ineligible';
  return met.length === wanted.length ? 'eligible' : 'undecided';
}

const firms = readFirms(registerFile);
const sources = new Map(
  readJsonLines<NoticeSource>(noticesFile).map((source) => [source.url, source]),
);
const tenders = readJsonLines<{ url: string; qualifications?: string[]; unsure: string[] }>(
  labelsFile,
)
  .filter(({ unsure }) => !unsure.includes('qualifications'))
  .flatMap(({ url, qualifications = [] }) => {
    const source = sources.get(url);
    return source && qualifications.length > 0 ? { source, wanted: qualifications } : [];
  });

const none = (): Record<FitVerdict, number> => ({ eligible: 0, ineligible: 0, unknown: 0 });
const told = { eligible: none(), ineligible: none(), undecided: none() };

for (const { source, wanted } of tenders) {
  const { kind, requirements } = readNotice({ ...source, publishedAt: null }).facts;
  const demand = judgedKinds.includes(kind) ? demandOf(requirements) : demandOfKey(null);
  let differing = 0;
  for (const firm of firms) {
    const expected = labelled(wanted, firm);
    const { verdict } = judge(demand, firm.holdings, 0);
    told[expected][verdict]++;
    if (expected !== 'undecided' && verdict !== expected) differing++;
  }
  if (differing > 0) console.log(`${differing} firms differ: ${source.url}`);
}

const pairsIn = (counts: Record<FitVerdict, number>) => sum(Object.values(counts));
console.log(`${tenders.length} tenders, ${firms.length} firms`);
for (const [expected, counts] of Object.entries(told))
  console.log(`labelled ${expected}, told ${JSON.stringify(counts)}`);

// Most pairs are ineligible, so each side must reach the target by itself.
const shares = (['eligible', 'ineligible'] as const).map(
  (side) => told[side][side] / pairsIn(told[side]),
);
const decided = pairsIn(told.eligible) + pairsIn(told.ineligible);
const right = told.eligible.eligible + told.ineligible.ineligible;
console.log(
  `${right} of ${decided} decided pairs are right (${((right / decided) * 100).toFixed(2)}%)`,
);
process.exitCode =
  told.eligible.ineligible === 0 && shares.every((share) => share >= leastAgreement) ? 0 : 1;

import { maxHeldQualifications } from '@tw/contract';
import type { CompanyRecord } from '@tw/contract-subscriptions';
import { qualificationFamilies } from '@tw/notice-reader';
import type { Viewer } from '@tw/server-platform';
import { distinctBy, heldQualification, shanghaiDay, type HeldQualification } from '@tw/vocabulary';
import type { LowerLibs } from './lower-libs';

const maxWins = 100;

const gradesOf = new Map(
  qualificationFamilies.flatMap(({ children }) => children.map((one) => [one.name, one.grades])),
);

/** A register keeps a firm's former grades too. Of those in force, the highest stands. In the catalogue's order. */
function bestOfEach(listed: HeldQualification[], today: string) {
  const rank = ({ name, grade, expiresOn }: HeldQualification) =>
    (expiresOn !== null && expiresOn < today ? 100 : 0) +
    ((gradesOf.get(name) ?? []).indexOf(grade ?? '') + 1 || 50);
  const ranked = listed.toSorted((a, b) => rank(a) - rank(b));
  const place = ({ name }: HeldQualification) =>
    [...gradesOf.keys()].indexOf(name) + 1 || gradesOf.size + 1;
  return distinctBy(ranked, ({ name }) => name).sort((a, b) => place(a) - place(b));
}

const resultWords =
  /[-—\s的]*[(（【[]?(?:(?:中标|成交|中选|评标|定标|招标|采购|合同)[(（]?(?:成交)?[)）]?(?:候选人|结果|人|信息)?)?(?:结果)?(?:公告|公示|通知书?)[)）】\]]?$|[-—\s的]*(?:中标|成交)结果$/;

const jobName = (title: string) => (title.replace(resultWords, '') || title).trim().slice(0, 120);

/** What is left of a name without its legal form, which people leave out or get wrong. */
const distinctivePart = (name: string) =>
  name.replace(/[(（]?(?:集团)?[)）]?(?:股份|有限|责任)*(?:公司|集团)$/, '');

async function qualificationsOf({ platform, notices }: LowerLibs, id: number) {
  const listed = (await notices.organisations.register(id)).flatMap(
    ({ name, grade, validUntil }) => {
      const expiresOn = validUntil === null ? null : shanghaiDay(validUntil);
      return heldQualification.safeParse({ name, grade, expiresOn }).data ?? [];
    },
  );
  return bestOfEach(listed, shanghaiDay(platform.clock.now())).slice(0, maxHeldQualifications);
}

export async function recordUnder(
  lower: LowerLibs,
  typed: string,
  viewer: Viewer,
): Promise<CompanyRecord> {
  const { notices, insight } = lower;
  const firm = await insight.firms.recordOf(typed, viewer);
  if (!firm) {
    const part = distinctivePart(typed);
    const alike = part.length > 1 ? await insight.firms.named(part, viewer) : [];
    return { name: typed, known: false, alike, qualifications: [], wins: [] };
  }

  const latest = firm.wins.slice(0, maxWins);
  const shown = await notices.summaries([...new Set(latest.map((win) => win.noticeId))], viewer);
  const wins = shown.flatMap(({ id, title, publishedAt, workType }) =>
    latest
      .filter(({ noticeId }) => noticeId === id)
      // Lots of one notice share its title, and the largest serves best as past work.
      .sort((a, b) => (b.fen ?? 0) - (a.fen ?? 0))
      .map(({ fen, shared }) => ({
        noticeId: id,
        publishedAt,
        shared,
        // A win says neither when the work was accepted, nor what part of a consortium's was ours.
        job: {
          name: jobName(title),
          // The industry is only our guess, and a wrong one would pass a gate.
          kind: workType ?? '',
          amountFen: shared ? null : fen,
          size: null,
          completedOn: null,
          manager: null,
        },
      })),
  );
  return {
    name: firm.name,
    known: true,
    alike: [],
    qualifications: await qualificationsOf(lower, firm.id),
    wins: distinctBy(wins, ({ job }) => job.name),
  };
}

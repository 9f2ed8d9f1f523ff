import { describeDemand, distinct, gate, gateLabels, type BidLot } from '@tw/vocabulary';
import type { ChecklistDraft } from './checklist.repository';
import type { Proceedings } from './proceedings';

const mostCertificates = 10;

const plain = (text: string): ChecklistDraft => ({ text, quote: null });

/** One item for each thing that must be held, with its alternatives. */
function certificateItems(lots: BidLot[]): ChecklistDraft[] {
  const parts = lots.flatMap(({ requirements: { demand } }) =>
    demand?.type === 'all' ? demand.of : (demand ?? []),
  );
  return distinct(parts.map(describeDemand))
    .slice(0, mostCertificates)
    .map((names) => plain(`资质证书：${names}`));
}

const gateItems = (lots: BidLot[]) =>
  gate.options.flatMap((topic) => {
    const clauses = distinct(
      lots.map(({ requirements }) =>
        requirements.waived.includes(topic) ? null : requirements[topic],
      ),
    );
    if (!clauses[0]) return [];
    const text = `核对${gateLabels[topic]}`;
    return clauses.length > 1 ? plain(`${text}（各标段不同）`) : { text, quote: clauses[0] };
  });

/** What a call asks of a bidder for the card's lots, in the order of doing. */
export function firstChecklist({
  call,
  lots,
}: Pick<Proceedings, 'call' | 'lots'>): ChecklistDraft[] {
  const [asked, answered] =
    call.kind === 'prequalification' ? ['资格预审文件', '申请文件'] : ['招标文件', '投标文件'];
  return [
    plain(`获取${asked}`),
    ...certificateItems(lots),
    ...gateItems(lots),
    ...(lots.some(({ depositFen }) => depositFen) ? [plain('缴纳投标保证金')] : []),
    plain(`编制${answered}并签章`),
    plain(`递交${answered}`),
  ];
}

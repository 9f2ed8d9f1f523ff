import { distinct, type Doubt, type Lot, type NoticeFacts } from '@tw/vocabulary';
import type { LotMap } from './lot-map';

type Own = Partial<Omit<Lot, 'name'>>;

const mostLots = 200;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;

const styleOf = (key: string) => (/^\d/.test(key) ? 'number' : /^[A-Z]/.test(key) ? 'code' : null);

const said = <Shape extends object>(shape: Shape = {} as Shape) =>
  Object.fromEntries(Object.entries(shape).filter(([, value]) => value != null)) as Partial<Shape>;

/** Puts what is said of one lot above what was said before, group by group. */
function lay(under: Own, { deadlines, requirements, ...rest }: Own) {
  Object.assign(under, said(rest));
  if (deadlines) under.deadlines = { ...under.deadlines, ...said(deadlines) };
  if (requirements) under.requirements = { ...under.requirements, ...said(requirements) };
}

/** Collects each lot's own facts as the fields are read, and then makes the notice's lots of them. */
export function createLotBook(map: LotMap) {
  const owned = new Map<string, Own>();
  const doubts: Doubt[] = [];
  const { isOurs } = map;

  function keysIn({ kind }: NoticeFacts) {
    const isCall = kind === 'tender' || kind === 'prequalification';
    // Where a table's lots are A and B, a stray 包1 is one of them.
    const styles = new Set([...owned.keys()].map(styleOf));
    const isAlike = (key: string) => styles.size === 0 || styles.has(styleOf(key)) || !styleOf(key);
    const listed = isCall && map.listed.length > 1 ? map.listed.filter(isAlike) : [];
    const keys = map.titled.length > 0 ? map.titled : distinct([...listed, ...owned.keys()]);
    return keys.toSorted(inOrder).slice(0, mostLots);
  }

  return Object.assign(map, {
    isOurs,
    /** Null values say nothing. A lot of another notice is ignored. */
    put(key: string, own: Own) {
      if (!isOurs(key)) return;
      const lot = owned.get(key) ?? {};
      lay(lot, own);
      owned.set(key, lot);
    },
    doubt(key: string, doubt: Omit<Doubt, 'lot'>) {
      if (!isOurs(key)) return;
      owned.set(key, owned.get(key) ?? {});
      doubts.push({ ...doubt, lot: map.nameOf(key) });
    },
    /** The facts of an only lot are the notice's own, unless an amendment picks it out of several. */
    close(facts: NoticeFacts) {
      const keys = keysIn(facts);
      const [only] = keys;
      const picksOne = facts.kind === 'amendment' && map.titled.length === 0;
      if (only !== undefined && keys.length === 1 && !picksOne) {
        lay(facts, owned.get(only) ?? {});
        facts.doubts.push(...doubts.map((doubt) => ({ ...doubt, lot: null })));
        if (!map.isNamedInTitle) return;
        facts.lots = [{ name: map.nameOf(only), budgetFen: facts.budgetFen }];
        facts.workType = map.workOf(only) ?? facts.workType;
        return;
      }
      facts.doubts.push(...doubts);
      facts.lots = keys.map((key) => ({
        name: map.nameOf(key),
        budgetFen: null,
        ...said({ workType: map.workOf(key) }),
        ...owned.get(key),
      }));
      // A call for works and their supervision is first of all a call for works.
      const built = facts.lots.find(({ workType }) => workType === '施工' || workType === 'EPC');
      if (built?.workType && facts.workType === '监理') facts.workType = built.workType;
    },
  });
}

export type LotBook = ReturnType<typeof createLotBook>;

import type { Contact } from '@tw/vocabulary';
import { type Found, placed } from '../haystack/found';
import type { Hit, Haystack } from '../haystack/haystack';
import { everywhere, pattern } from '../values/patterns';
import { agentWords, buyerWords } from './parties';

type Detail = Exclude<keyof Contact, 'role'>;
type Owner = Contact['role'] | 'stranger';

const strangers =
  /(?:中标|成交)(?:供应商|单位|人)|供应商|候选人|监督|监管|投诉|质疑|技术支持|开户|交易中心(?=地址|联系|电话)/;
const ownerLabel = pattern`(?<agent>${agentWords})|(?<buyer>${buyerWords}|建设单位|项目单位)|(?<other>项目联系方式)|(?<stranger>${strangers})`;
const person = /联系人(?:姓名|[及和、](?:联系)?(?:电话|方式))?|经办人/;
const phone = /联系电话|联系方式|电话|手机/;
const email = /邮箱|电子邮件|[Ee]-?mail/;
const address = /地址(?<!(?:开标|投标|网|下载|报名|项目|工程|递交|获取)地址)/;
const contactLabel = everywhere(
  pattern`${ownerLabel}|(?<person>${person})|(?<phone>${phone})|(?<email>${email})|(?<address>${address})`,
);
const owners = ['agent', 'buyer', 'other', 'stranger'] as const;

/** Each match ends with the detail, which is its one group. */
const values: Record<Detail, RegExp> = {
  person:
    /^[\s:]{1,3}(?!联系|电话|地址|传真|项目|采购|招标|详见|代理|报名|邮|名称)(\p{Script=Han} \p{Script=Han}(?!\p{L})|\p{Script=Han}{2,4}?(?=联系|电话|[^\p{L}]|$))/u,
  phone:
    /^[\s:]{0,3}[^\d(:\n]{0,10}((?:\(0\d{2,3}\) ?|0\d{2,3} ?[-—–]{0,2} ?)?[2-9]\d{6,7}(?:[-转]\d{1,5})?|1[3-9]\d{9})(?!\d)/,
  email: /^[\s:]{0,3}([\w.+-]{1,40}@[\w-]{1,30}(?:\.[\w-]{1,20}){1,3})/,
  address:
    /^[\s:]{1,3}(?!联系|电话|地址|邮|详见)(\p{Script=Han}[^\s:;。,]{3,59}?)(?=联系|电话|邮编|[\s;。,]|$)/u,
};

/** The details that may follow each label: 联系方式 often gives a name and then a number. */
function detailsOf({ groups }: Hit, after: string): Detail[] {
  if (groups.email) return ['email'];
  if (groups.address) return ['address'];
  return groups.person || /^:?\p{Script=Han}{2,4}[,、(]?\d{3}/u.test(after)
    ? ['person', 'phone']
    : ['phone'];
}

export function readContacts(haystack: Haystack): Found<Contact>[] {
  const contacts = new Map<Owner, Found<Contact>>();
  // Two parties named with no detail between them head two columns, whose details alternate.
  let columns: Owner[] = [];
  let seen = new Map<string, number>();

  function note(owner: Owner, detail: Detail, at: number) {
    if (owner === 'stranger' || contacts.get(owner)?.value[detail]) return;
    const match = values[detail].exec(haystack.text.slice(at, at + 80));
    if (!match?.[1]) return;
    const end = at + match[0].length;
    const span = { start: end - match[1].length, end };
    const contact =
      contacts.get(owner) ??
      placed<Contact>({ role: owner, person: null, phone: null, email: null, address: null }, span);
    contact.value[detail] = haystack.quote(span);
    contacts.set(owner, contact);
  }

  const hits = haystack.find(contactLabel);
  for (const [index, hit] of hits.entries()) {
    const owner = owners.find((name) => hit.groups[name]);
    if (owner) {
      const isLabel = /^(?:[:\s(]|名称|全称|信息|联系|地址|电话|部门|单位|机构)/.test(
        haystack.text.slice(hit.end, hit.end + 2),
      );
      if (!isLabel) continue;
      const previous = index ? hits[index - 1] : undefined;
      const isBeside =
        previous?.groups.buyer &&
        owner === 'agent' &&
        hit.from - previous.to < 50 &&
        hit.from - previous.to > 4;
      [columns, seen] = [isBeside ? ['buyer', owner] : [owner], new Map()];
      continue;
    }
    const details = detailsOf(hit, haystack.after(hit, 10));
    const turn = seen.get(hit.words) ?? 0;
    seen.set(hit.words, turn + 1);
    const isPaired = columns.length > 1 && (turn > 0 || hits[index + 1]?.words === hit.words);
    const role = (isPaired ? columns[turn] : columns.at(-1)) ?? 'other';
    for (const detail of details) note(role, detail, hit.end);
  }
  return [...contacts.values()].filter(
    ({ value }) => value.phone ?? value.email ?? value.person ?? value.role !== 'other',
  );
}

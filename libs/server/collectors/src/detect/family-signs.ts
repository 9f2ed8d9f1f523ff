import {
  epointSearch,
  epointSiteGuid,
  epointWebBuilder,
  gpcms,
  jpaas,
  type JsonSite,
  yzb,
  zcy,
} from '../presets/families';

/** What a script shell gives away: its address, and its text with that of its own scripts. */
interface Clues {
  url: URL;
  text: string;
}

interface Family {
  name: string;
  sign: RegExp;
  /** The settings that may read this page's list, likeliest first. */
  guesses(clues: Clues): JsonSite[];
}

/** A value that the address or a script gives to this name. */
function valueOf(name: string, { url, text }: Clues, shape = String.raw`[\w;-]+`) {
  const pattern = new RegExp(String.raw`\b(?:${name})\\?["']?\s*[=:]\s*\\?["']?(${shape})`, 'i');
  return (pattern.exec(url.href) ?? pattern.exec(text))?.[1];
}

function epointGuesses(clues: Clues) {
  const { url, text } = clues;
  const code = String.raw`(?:\d{3}){1,5}(?!\d)`;
  const category =
    valueOf('categoryNum', { url, text: '' }, code) ??
    [...url.pathname.matchAll(/(?<=\/)0\d\d(?:\d{3})*(?=[/.])/g)].at(-1)?.[0] ??
    valueOf('categoryNum|equal', clues, code);
  if (!category) return [];
  const site = { address: url.origin, codes: [category] };
  const [path] = /\/\w{1,40}\/rest\/e?s?intell?igentsearch\/getFullTextData\w*/i.exec(text) ?? [];
  const cnum = valueOf('cnum', clues, String.raw`\d[\d;]*`);
  const searches = ['webdate', 'infodatepx', 'infodate', 'showdate']
    .sort((a, b) => Number(text.includes(b)) - Number(text.includes(a)))
    .map((dateField) => epointSearch({ ...site, path, cnum, dateField }));
  const [, root, method] = /\/([\w-]{1,40})\/rest\/(\w+\/get\w*InfoList\w*)/.exec(text) ?? [];
  const builder = epointWebBuilder({ ...site, root, method });
  return method && !path ? [builder, ...searches] : [...searches, builder];
}

/** A page is made of several units, each of which states its own request. */
function jpaasGuesses({ url, text }: Clues) {
  const units = [...text.matchAll(/queryData="([^"]{1,1000})"/gi)].map(([, query = '']) =>
    Object.fromEntries(
      [...query.matchAll(/'(\w+)':'([^']*)'/g)].map(([, key = '', value]) => [key, value]),
    ),
  );
  const isList = ({ tagId = '' }) => Number(/列表|分页|list/i.test(tagId));
  return units
    .sort((a, b) => isList(b) - isList(a))
    .slice(0, 3)
    .flatMap(({ pageId, webId, tplSetId, tagId }) =>
      pageId && webId && tplSetId && tagId
        ? [jpaas({ address: url.origin, codes: [pageId], webId, tplSetId, tagId })]
        : [],
    );
}

const families: Family[] = [
  { name: 'Hanweb', sign: /jpaas-publish-server/, guesses: jpaasGuesses },
  {
    name: '政采云',
    sign: /\/site\/category|\/luban\/|childrenCode=|zcygov/,
    guesses(clues) {
      const code = valueOf('childrenCode', clues);
      const parentId = valueOf('parentId', clues, String.raw`\d+`);
      return code ? [zcy({ address: clues.url.origin, codes: [code], parentId })] : [];
    },
  },
  {
    name: '博思',
    sign: /\/maincms-web\/|\/gpcms\//,
    guesses(clues) {
      const [siteId, channel] = ['siteId', 'channel'].map((name) =>
        valueOf(name, clues, '[\\da-f-]{36}'),
      );
      const noticePath = '/maincms-web/noticeGd';
      return siteId && channel
        ? [gpcms({ address: clues.url.origin, siteId, channel, noticePath })]
        : [];
    },
  },
  {
    name: '易招标',
    sign: /\/cms\/default\/webfile|queryContentPage/,
    guesses(clues) {
      const [code, siteId] = ['categoryId', 'siteId'].map((name) => valueOf(name, clues, '\\d+'));
      return code ? [yzb({ address: clues.url.origin, codes: [code], siteId })] : [];
    },
  },
  {
    name: 'Epoint',
    sign: new RegExp(`ewb-|webBuilder|getFullTextData|${epointSiteGuid}|/0\\d\\d(\\d{3})+/`, 'i'),
    guesses: epointGuesses,
  },
];

export function familyOf(clues: Clues) {
  const family = families.find(({ sign }) => sign.test(clues.url.href) || sign.test(clues.text));
  return family && { name: family.name, guesses: family.guesses(clues) };
}

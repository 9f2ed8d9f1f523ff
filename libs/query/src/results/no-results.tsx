import Button from '@mui/material/Button';
import { endpoint } from '@tw/api';
import { splitSearchPhrase } from '@tw/contract';
import { emptyQuery, type FilterProps } from '@tw/notice-screens';
import { Empty } from '@tw/ui';
import { describeQuery, type NoticeQuery } from '@tw/vocabulary';
import { collectionNouns } from '../collections';

const { useQuery: useSplit } = endpoint(splitSearchPhrase).query({ quiet: true });

/** Looser queries to try, each under the name of what it gives up. */
function useLooser(query: NoticeQuery): [string, NoticeQuery][] {
  const { collection, keywords, anyWords, ignoredPhrases, scope } = query;
  const [longest = ''] = [...keywords].sort((a, b) => b.length - a.length);
  const { currentData: parts = [] } = useSplit({ word: longest }, { skip: longest.length < 4 });
  const split = [
    ...new Set(
      keywords.flatMap((keyword) =>
        keyword === longest ? parts.map(({ word }) => word) : keyword,
      ),
    ),
  ];
  const unfiltered = { ...emptyQuery(collection), keywords, anyWords, ignoredPhrases, scope };

  const offers: [boolean, string, NoticeQuery][] = [
    [
      parts.length > 1 && split.length <= 8,
      `拆开搜“${split.join(' ')}”`,
      { ...query, keywords: split },
    ],
    [
      scope === 'title' && keywords.length + anyWords.length > 0,
      '在全文中搜',
      { ...query, scope: 'full' },
    ],
    [
      keywords.length > 1 && anyWords.length === 0,
      '含任一关键词即可',
      { ...query, keywords: [], anyWords: keywords },
    ],
    [ignoredPhrases.length > 0, '不忽略任何短语', { ...query, ignoredPhrases: [] }],
    [describeQuery(query).length > describeQuery(unfiltered).length, '去掉筛选条件', unfiltered],
  ];
  return offers.filter(([applies]) => applies).map(([, label, looser]) => [label, looser]);
}

export function NoResults({ query, onChange, hidden }: FilterProps & { hidden: number }) {
  const looser = useLooser(query);
  const noun = collectionNouns[query.collection];
  if (describeQuery(query).length === 0) {
    const hint =
      hidden > 0
        ? '已收录的都早于当前会员可查看的时间，升级后即可查看。'
        : '数据导入后会显示在这里。已收录的范围见“数据来源”。';
    return <Empty title={`暂无${noun}`} hint={hint} />;
  }
  return (
    <Empty
      title={`没有找到符合条件的${noun}`}
      hint="换个更短的关键词，或少用几个条件试试。"
      action={looser.map(([label, next]) => (
        <Button key={label} variant="outlined" onClick={() => onChange(next)}>
          {label}
        </Button>
      ))}
    />
  );
}

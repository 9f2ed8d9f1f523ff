import Autocomplete from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import Chip from '@mui/material/Chip';
import TextField from '@mui/material/TextField';
import { endpoint } from '@tw/api';
import { listMarketProducts } from '@tw/contract-insight';
import {
  emptyQuery,
  KeywordInput,
  NoticeFilters,
  PhoneFold,
  type FilterProps,
} from '@tw/notice-screens';
import { Panel } from '@tw/ui';
import { describeQuery } from '@tw/vocabulary';

const { useQuery: useProducts } = endpoint(listMarketProducts).query();

/** Conditions that come with an address from the search page, and have no control here. */
function CarriedConditions({ query, onChange }: FilterProps) {
  const none = emptyQuery('notice');
  const fields = [
    'anyWords',
    'notWords',
    'ignoredPhrases',
    'scope',
    'qualifications',
    'parties',
    'stages',
    'projectTypes',
  ] as const;
  return fields.map((field) => {
    const label = describeQuery({ ...none, [field]: query[field] }).join('、');
    const remove = () => onChange({ ...query, [field]: none[field] });
    return label && <Chip key={field} label={label} onDelete={remove} />;
  });
}

export function MarketFilters({ query, onChange }: FilterProps) {
  const { data: products = [] } = useProducts();
  const chosen = products.find(
    ({ name }) => query.scope === 'title' && String(query.keywords) === name,
  );
  return (
    <Panel>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 12rem' },
          gap: 1.5,
          mb: { xs: 1, sm: 1.5 },
        }}
      >
        <KeywordInput
          label="关键词"
          placeholder="输入后按回车，留空为全部公告"
          value={query.keywords}
          onChange={(keywords) => onChange({ ...query, keywords })}
        />
        <Autocomplete
          options={products}
          value={chosen ?? null}
          groupBy={({ trade }) => trade}
          getOptionLabel={({ name }) => name}
          onChange={(_, product) =>
            onChange({
              ...query,
              keywords: product ? [product.name] : [],
              scope: product ? 'title' : 'full',
            })
          }
          renderInput={(params) => <TextField {...params} label="按产品" />}
        />
      </Box>
      <PhoneFold query={query}>
        <NoticeFilters query={query} onChange={onChange}>
          <CarriedConditions query={query} onChange={onChange} />
        </NoticeFilters>
      </PhoneFold>
    </Panel>
  );
}

import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { CompanyName, displayName, useBrand, useHasPage, useNow, useViewer } from '@tw/ui';
import { shanghaiIso } from '@tw/vocabulary';
import { Freshness } from './freshness';
import { QuickSearch } from './quick-search';

const longDate = new Intl.DateTimeFormat('zh-CN', { dateStyle: 'full', timeZone: 'Asia/Shanghai' });

function greeting(now: number) {
  const hour = Number(shanghaiIso(now).slice(11, 13));
  if (hour < 5 || hour >= 18) return '晚上好';
  return hour < 12 ? '上午好' : '下午好';
}

export function Welcome() {
  const { colours, logo } = useBrand();
  const { user } = useViewer();
  const now = useNow();
  const searchable = useHasPage(paths.noticeSearch);
  return (
    <Box
      sx={{
        position: 'relative',
        overflow: 'hidden',
        p: { xs: 2, md: 3.5 },
        borderRadius: '10px',
        color: '#fff',
        bgcolor: colours.deep,
        backgroundImage: `linear-gradient(105deg, ${colours.deep} 25%, ${colours.bright})`,
      }}
    >
      <Box
        component="svg"
        viewBox="0 0 32 32"
        aria-hidden
        sx={{
          display: { xs: 'none', md: 'block' },
          position: 'absolute',
          top: '50%',
          right: '1rem',
          width: '15rem',
          translate: '0 -46%',
        }}
      >
        <path
          d={logo.strokes}
          fill="none"
          stroke="#fff"
          strokeOpacity="0.16"
          strokeLinecap="round"
        />
        <path d={logo.detail} fill="#fff" fillOpacity="0.16" />
      </Box>
      <Typography variant="h4" component="h1" noWrap>
        {greeting(now)}，{displayName(user)}
      </Typography>
      <Typography
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          columnGap: 2,
          mt: 0.5,
          opacity: 0.9,
        }}
      >
        <CompanyName />
        <span>{longDate.format(now).replace('日', '日 ')}</span>
        <Freshness />
      </Typography>
      {searchable && <QuickSearch />}
    </Box>
  );
}

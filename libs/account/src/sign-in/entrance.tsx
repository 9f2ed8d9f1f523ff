import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { BrandMark, useBrand } from '@tw/ui';
import type { ReactNode } from 'react';
import { Skyline } from './skyline';

const promises = [
  ['不漏标', '按关键词、地区和金额订阅，新公告第一时间送达'],
  ['看得快', '预算、截止时间、资质要求，逐项从正文中读出'],
  ['跟得住', '从采购意向到中标结果，一个项目的公告连成一线'],
];

function Banner() {
  const { name, tagline, colours } = useBrand();
  return (
    <Box
      component="header"
      sx={{
        position: 'relative',
        display: 'flex',
        flexDirection: 'column',
        overflow: 'hidden',
        px: { xs: 3, md: 8 },
        py: { xs: 3, md: 6 },
        color: '#fff',
        background: `linear-gradient(155deg, ${colours.bright} -20%, ${colours.deep} 70%)`,
      }}
    >
      <Box
        component="a"
        href="/"
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.5,
          alignSelf: 'start',
          color: 'inherit',
          fontSize: '1rem',
          fontWeight: 600,
          textDecoration: 'none',
        }}
      >
        <BrandMark size="2rem" />
        {name}
      </Box>
      <Box sx={{ position: 'relative', zIndex: 1, mt: { xs: 1.5, md: '11vh' }, maxWidth: '30rem' }}>
        <Box
          sx={{
            fontSize: { xs: '0.75rem', md: '1.7rem' },
            fontWeight: { md: 600 },
            lineHeight: 1.4,
            wordBreak: 'keep-all',
            overflowWrap: 'anywhere',
          }}
        >
          {tagline}
        </Box>
        <Box
          component="dl"
          sx={{
            display: { xs: 'none', md: 'grid' },
            gridTemplateColumns: 'auto 1fr',
            gap: 2,
            mt: 4,
            fontSize: '0.8rem',
          }}
        >
          {promises.map(([title, detail]) => [
            <Box key={title} component="dt" sx={{ color: colours.accent, fontWeight: 600 }}>
              {title}
            </Box>,
            <Box key={detail} component="dd" sx={{ m: 0 }}>
              {detail}
            </Box>,
          ])}
        </Box>
      </Box>
      <Skyline accent={colours.accent} />
    </Box>
  );
}

/** The frame of every page that needs no session. */
export function Entrance({ title, children }: { title: string; children: ReactNode }) {
  const { footerText, filingNumber, phone } = useBrand();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '11fr 9fr' },
        gridTemplateRows: { xs: 'auto 1fr', md: '1fr' },
        minHeight: '100dvh',
        bgcolor: 'background.paper',
      }}
    >
      <Banner />
      <Box sx={{ display: 'flex', flexDirection: 'column', alignItems: 'center', gap: 3, p: 3 }}>
        <Box
          component="main"
          sx={{ width: '100%', maxWidth: '19rem', mt: { md: 'auto' }, mb: 'auto' }}
        >
          <Typography variant="h1" sx={{ mb: 2.5, fontSize: '1.3rem' }}>
            {title}
          </Typography>
          {children}
        </Box>
        <Box
          component="footer"
          sx={{ color: 'text.secondary', fontSize: '0.6rem', textAlign: 'center' }}
        >
          {[`客服 ${phone}`, footerText, filingNumber].filter(Boolean).join(' · ')}
        </Box>
      </Box>
    </Box>
  );
}

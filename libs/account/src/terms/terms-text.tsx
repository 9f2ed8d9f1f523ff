import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { TermsVersion } from '@tw/contract';

export function TermsText({ terms }: { terms: TermsVersion }) {
  return terms.sections.map(({ heading, paragraphs }) => (
    <Box key={heading} sx={{ mb: 2, lineHeight: 1.8, '& p': { my: 0.75 } }}>
      <Typography variant="h3">{heading}</Typography>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Box>
  ));
}

import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { NoticeContent } from '@tw/contract';
import { Panel } from '@tw/ui';
import { isWebAddress, outward } from './outward';

const list = { m: 0, p: 0, listStyle: 'none', display: 'grid', gap: 0.75 };

export function LinksPanel({ content: { facts, sources } }: { content: NoticeContent }) {
  return (
    <>
      {facts.attachments.length > 0 && (
        <Panel title="附件">
          <Box component="ul" sx={list}>
            {facts.attachments.map(({ name, url }, at) => (
              <li key={at}>{isWebAddress(url) ? <Link {...outward(url)}>{name}</Link> : name}</li>
            ))}
          </Box>
        </Panel>
      )}
      <Panel title="来源">
        <Box component="ul" sx={list}>
          {sources.map(({ site, url }) => (
            <li key={url}>
              <Link {...outward(url)}>{site}</Link>
            </li>
          ))}
          {sources.length === 0 && <li>来源未提供原文链接</li>}
        </Box>
        <Typography variant="caption" component="p" sx={{ mt: 1, color: 'text.secondary' }}>
          本页要点由程序整理，请以原文和招标文件为准。
        </Typography>
      </Panel>
    </>
  );
}

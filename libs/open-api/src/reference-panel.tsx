import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { CodeBlock, Panel } from '@tw/ui';
import { Fragment, type ReactNode } from 'react';
import { curlExample, reference, replyCodes } from './reference';

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box sx={{ display: 'grid', gap: 1, overflowWrap: 'anywhere' }}>
      <Typography variant="h3">{title}</Typography>
      {children}
    </Box>
  );
}

function Terms({ terms }: { terms: Record<string, string> }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(6.25rem, 1fr) 2fr',
        columnGap: 2,
        rowGap: 0.5,
        m: 0,
      }}
    >
      {Object.entries(terms).map(([term, meaning]) => (
        <Fragment key={term}>
          <dt>
            <code>{term}</code>
          </dt>
          <Box component="dd" sx={{ m: 0, color: 'text.secondary' }}>
            {meaning}
          </Box>
        </Fragment>
      ))}
    </Box>
  );
}

export function ReferencePanel({ secret }: { secret?: string }) {
  const schemas = (
    <Link href="/workbench/openapi.json" target="_blank">
      全部字段（OpenAPI）
    </Link>
  );

  return (
    <Panel title="接口说明" actions={schemas}>
      <Box sx={{ display: 'grid', gap: 3 }}>
        <Section title="快速开始">
          <Typography>
            {secret
              ? '示例已填入刚创建的密钥，粘贴到终端（bash 或 zsh）即可运行。'
              : '把密钥存入环境变量 API_KEY，再将示例粘贴到终端（bash 或 zsh）运行。'}
          </Typography>
          <CodeBlock label="调用示例" text={curlExample(window.origin, secret)} />
          <Typography color="textSecondary">
            响应均为 {'{ code, message, data }'}。时间为毫秒时间戳，金额单位为分。响应头
            X-Quota-Remaining 为今日剩余次数。
          </Typography>
        </Section>
        {reference.map(({ title, call: { method, path }, about, parameters }) => (
          <Section key={path} title={title}>
            <Box component="code" sx={{ color: 'primary.main' }}>
              {method} {path}
            </Box>
            <Typography>{about}</Typography>
            <Terms terms={parameters} />
          </Section>
        ))}
        <Section title="响应代码">
          <Terms terms={replyCodes} />
        </Section>
      </Box>
    </Panel>
  );
}

import { screen } from '@testing-library/react';
import { listProvinceCoverage, listSourceCoverage } from '@tw/contract-intake';
import { mockWorkbench, renderFeature } from '@tw/ui/testing';
import SourcesPage from './sources-page';

const server = mockWorkbench();
const path = '/dataServer/sources';

it('shows what each source covers, and warns of one that is behind', async () => {
  const published = Date.parse('2026-03-04T09:00+08:00');
  const shared = { firstPublishedAt: published, lastPublishedAt: published, checkedAt: published };
  server.answer(listProvinceCoverage, [
    {
      province: '四川省',
      sources: [
        { label: '青川交易网', host: 'jy.example.cn', state: 'late' },
        { label: '白鹭采购网', host: null, state: 'closed' },
      ],
    },
  ]);
  server.answer(listSourceCoverage, [
    {
      ...shared,
      host: 'jy.example.cn',
      label: '青川交易网',
      state: 'behind',
      notices: 1200,
      provinces: ['四川省'],
      everyMinutes: 120,
    },
    {
      ...shared,
      host: null,
      label: null,
      state: 'imported',
      notices: 3,
      provinces: ['四川省', '江苏省'],
      everyMinutes: null,
    },
  ]);
  renderFeature(
    { pages: [{ path, title: '数据来源', access: 'base', component: SourcesPage }] },
    { at: path },
  );

  expect(
    await screen.findByRole('heading', { name: '2 个来源，1,203 条信息，覆盖 2 个省份' }),
  ).toBeVisible();
  expect(await screen.findByRole('group')).toHaveTextContent(
    /四川.*有延迟：青川交易网未覆盖：白鹭采购网（网站限制采集）/,
  );
  const [collected, imported] = screen.getAllByRole('listitem');
  expect(collected).toHaveTextContent(
    /青川交易网更新延迟.*每 2 小时.*可能尚未收录.*2026-03-04 09:00.*四川/,
  );
  expect(imported).toHaveTextContent('未注明网址的信息文件导入');
});

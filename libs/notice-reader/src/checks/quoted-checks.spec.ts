import { readNotice } from '../read-notice';

it('quotes the words of a time that is out of order', () => {
  const { facts } = readNotice({
    title: '青禾路改造工程招标公告',
    publishedAt: Date.parse('2026-03-16T10:00:00+08:00'),
    text: '招标文件获取截止时间：2026年3月10日17时30分。\n投标截止时间：2026年3月30日9时30分。',
  });
  expect(facts.doubts).toMatchObject([
    { field: 'deadlines.documents', readings: [{ words: expect.stringContaining('3月10日') }] },
  ]);
});

import { htmlBody } from '../body/html-body';
import { plainBody } from '../body/plain-body';
import { createHaystack } from '../haystack/haystack';
import { readWording } from './new-wording';

function supersededIn(body) {
  const { isSuperseded } = readWording(createHaystack(body));
  return ['二级', '三级'].filter((grade) => {
    const start = body.text.indexOf(grade);
    return start >= 0 && isSuperseded({ start, end: start + grade.length });
  });
}

it.each([
  '原招标文件要求：具备市政二级资质。须为独立法人。现更正为：具备市政三级资质。',
  '资质要求由市政二级调整为市政三级。',
  '将“具备市政二级资质。须为独立法人。”修改为“具备市政三级资质”。',
  '一、第3.1条：具备市政二级资质。\n变更为：具备市政三级资质。',
  '变更前：具备市政二级资质\n变更后：具备市政三级资质',
  '资质要求调整为市政三级（原为市政二级）。',
  '序号 更正项 更正前内容 更正后内容\n1 资质 具备 市政二级 资质 具备 市政三级 资质\n2 工期 90天 120天',
  '更正事项\n更正前\n更正后\n工期\n90天\n120天\n资质\n市政二级\n建筑三级',
])('takes only the old grade for superseded in %j', (text) => {
  expect(supersededIn(plainBody(text))).toEqual(['二级']);
});

it('knows the old column of a table with markup', () => {
  const html = `<table><tr><td>条款</td><td>原内容</td><td>现内容</td><td>备注</td></tr>
    <tr><td>3.1</td><td>市政二级</td><td>建筑三级</td><td>放宽</td></tr></table>`;
  expect(supersededIn(htmlBody(html, null).body)).toEqual(['二级']);
});

it.each([
  '原公告的采购项目名称：青岚河整治\n更正内容：须具备市政三级资质。',
  '原招标文件的资质要求修改为：市政三级。',
  '资质要求调整为市政三级，工期调整为120天。',
  '因设计原因，须具备市政三级资质。',
])('supersedes nothing in %j', (text) => {
  expect(supersededIn(plainBody(text))).toEqual([]);
});

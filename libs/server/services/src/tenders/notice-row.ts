import type { Answers, TenderType } from '@tw/contract-services';
import { html } from '@tw/server-platform';
import { shanghaiDay, shanghaiIso } from '@tw/vocabulary';
import type { Tables } from '../services.migrations';

export type PublicationKind = Tables['tenderPublications']['kind'];

interface Published {
  id: number;
  type: TenderType;
  createdAt: number;
}

const kindLabels = { tender: '招标公告', amendment: '变更公告', failed: '终止公告' };

/** Intake reads text that holds tags as a page, so the member's words go in as a page of plain lines. */
const pageOf = (lines: (string | undefined)[]) =>
  lines
    .flatMap((line) => line?.split(/\r?\n/) ?? [])
    .map((line) => html`<p>${line}</p>`.text)
    .join('');

const stating = (label: string, value?: string, unit = '') => value && `${label}：${value}${unit}`;

/** Members often end a project's name with words that the title ends in too. */
function titleOf(project: string, ending: string) {
  const name = project.replace(/(招标|采购)?公告$/, '');
  return name + (name.endsWith(ending.slice(0, 2)) ? '公告' : ending);
}

/** One of a tender's notices, as a row of an imported file. The shared number makes them one project. */
export function noticeRow(
  { id, type, createdAt }: Published,
  kind: PublicationKind,
  answers: Answers,
  now: number,
) {
  const { project, buyer, province, city, workType, method, budget, contact, phone } = answers;
  const projectNo = `HY${shanghaiDay(createdAt).slice(0, 4)}-${String(id).padStart(6, '0')}`;
  const ending = type === 'entrustment' && kind === 'tender' ? '采购公告' : kindLabels[kind];
  const heading = [
    stating('项目编号', projectNo),
    stating('项目名称', project),
    stating('招标人', buyer),
  ];
  const row = {
    title: titleOf(project ?? '', ending),
    kind: kindLabels[kind],
    publishedAt: shanghaiIso(now),
    projectNo,
    buyer,
    province,
    city,
    workType,
  };
  if (kind === 'failed')
    return { ...row, html: pageOf([...heading, '发布人已撤回本项目，本次招标终止。']) };

  const deadline = answers.deadline?.replace('T', ' ');
  const page = pageOf([
    stating('变更说明', answers.change),
    ...heading,
    stating('招标方式', method),
    stating('预算金额', budget, '元'),
    stating(type === 'tender' ? '投标截止时间' : '响应截止时间', deadline),
    answers.body,
    stating('联系人', contact),
    stating('联系电话', phone),
  ]);
  const terms = {
    method,
    budget: budget && `${budget}元`,
    deadline,
    contactPerson: contact,
    contactPhone: phone,
  };
  return { ...row, ...terms, html: page };
}

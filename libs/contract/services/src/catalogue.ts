import { serviceNames } from '@tw/contract';
import { provinces } from '@tw/vocabulary';
import { z } from 'zod';
import { contactFields, type FormField } from './form';

interface ServiceForm {
  name: string;
  summary: string;
  /** What is worth attaching. */
  attach: string;
  /** The first field names the request in lists. */
  fields: FormField[];
}

const choice = (name: string, label: string, options: string): FormField => ({
  name,
  label,
  type: 'choice',
  options: options.split(' '),
});

const closing = (hint: string): FormField[] => [
  ...contactFields,
  { name: 'details', label: '补充说明', type: 'text', optional: true, hint },
];

/** The six services differ in this table alone. */
export const serviceForms = {
  bidWriting: {
    name: serviceNames.bidWriting,
    summary: '按招标文件编制或审核商务标、技术标和报价文件。',
    attach: '招标文件、图纸、工程量清单',
    fields: [
      { name: 'project', label: '项目名称', type: 'line' },
      choice('part', '编制内容', '整套投标文件 商务标 技术标 报价文件 审核已有标书'),
      { name: 'closesAt', label: '投标截止时间', type: 'minute' },
      { name: 'neededBy', label: '希望交付日期', type: 'day', optional: true },
      ...closing('标段、评标办法、是否电子标等'),
    ],
  },
  qualification: {
    name: serviceNames.qualification,
    summary: '办理建筑业企业资质的新办、升级、增项、延续和变更。',
    attach: '营业执照、现有资质证书、人员清单',
    fields: [
      {
        name: 'qualification',
        label: '资质名称',
        type: 'line',
        hint: '如：市政公用工程施工总承包二级',
      },
      choice('matter', '办理事项', '新办 升级 增项 延续 变更 安全生产许可证'),
      { name: 'province', label: '企业注册地', type: 'choice', options: provinces },
      { name: 'neededBy', label: '希望办结日期', type: 'day', optional: true },
      ...closing('现有资质、人员和业绩情况'),
    ],
  },
  consultation: {
    name: serviceNames.consultation,
    summary: '解答招标文件、报价、质疑投诉和合同履约中的问题。',
    attach: '相关的招标文件条款、往来函件',
    fields: [
      { name: 'subject', label: '问题概要', type: 'line' },
      choice('topic', '咨询方向', '招标文件解读 投标报价 质疑与投诉 合同与结算 政策法规 其他'),
      ...contactFields,
      { name: 'question', label: '问题详情', type: 'text', hint: '事情的经过，以及您想知道什么' },
    ],
  },
  clients: {
    name: serviceNames.clients,
    summary: '查找采购过同类产品的业主，或请顾问按您的业务筛选客户。',
    attach: '企业介绍、产品目录、业绩清单',
    fields: [
      { name: 'offer', label: '主营产品或业务', type: 'line' },
      choice('clients', '目标客户', '不限 政府机关 学校 医院 国有企业 民营企业'),
      { name: 'regions', label: '目标地区', type: 'line', optional: true },
      { name: 'smallest', label: '最小项目金额（元）', type: 'yuan', optional: true },
      ...closing('想重点接触的业主、已有的客户'),
    ],
  },
  advertising: {
    name: serviceNames.advertising,
    summary: '提交推广需求，由顾问与您商定投放方式和排期。',
    attach: '文案、图片素材、相关资质证明',
    fields: [
      { name: 'subject', label: '推广内容', type: 'line' },
      choice('goal', '推广目的', '品牌宣传 产品推广 招商合作 人才招聘'),
      { name: 'startsOn', label: '希望开始日期', type: 'day' },
      { name: 'days', label: '投放天数', type: 'count' },
      ...closing('目标地区和行业、预算'),
    ],
  },
  training: {
    name: serviceNames.training,
    summary: '为您的投标团队安排线上或线下培训。',
    attach: '学员名单、希望讲解的案例',
    fields: [
      choice(
        'course',
        '课程',
        '招投标实务入门 投标文件编制 电子招投标操作 政府采购法规 工程造价与报价 本平台使用',
      ),
      choice('format', '培训方式', '线上 线下 企业内训'),
      { name: 'people', label: '参加人数', type: 'count' },
      { name: 'startsOn', label: '希望开课日期', type: 'day', optional: true },
      ...closing('学员的岗位和经验'),
    ],
  },
} satisfies Record<string, ServiceForm>;

export type ServiceKind = keyof typeof serviceForms;
export const serviceKind = z.enum(Object.keys(serviceForms) as ServiceKind[]);

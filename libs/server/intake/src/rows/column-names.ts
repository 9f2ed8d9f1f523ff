import { byFact, factsWith } from '@tw/vocabulary';

const names = (list: string) => list.trim().split(/\s+/);

const title = names(`
  title 标题 公告标题 公告名称 信息标题 公示标题 公示名称 招标公告名称 notice_title announcement_title subject headline
  项目名称 招标项目名称 采购项目名称 工程名称 建设项目名称 project_name project 项目 名称 name`);

const region = {
  province: names(
    'province 省份 省 所在省份 所属省份 省级 省_自治区_直辖市 province_text province_name',
  ),
  city: names('city 城市 市 地市 所在城市 所属城市 市州 盟市 city_text city_name'),
  county: names('county district 区县 县区 县 旗县 所在区县'),
  region: names(`
    region area 地区 区域 所在地区 所属地区 项目地区 行政区划 行政区域 地域 省市 项目所在地 所在地 注册地
    建设地点 项目地点 工程地点 项目地址 地点 location region_code area_code 行政区划代码 地区代码`),
};

const everyRecord = {
  title,
  url: names(
    'url link href 链接 原文链接 公告链接 详情链接 网址 原文地址 公告地址 来源链接 链接地址 页面地址 详情地址 source_url detail_url',
  ),
  publishedAt: names(`
    published_at 发布时间 发布日期 公告时间 公告日期 公示时间 公示日期 公告发布时间 公告发布日期 信息时间 信息发布时间
    publish_time publish_date published published_date pub_date pub_time publication_date release_date release_time
    time_show info_date posted posted_at 日期 时间 date time datetime`),
  text: names(
    'text 正文 公告正文 公告内容 正文内容 内容 详情 详细内容 全文 body content body_content description 项目概况 摘要 summary',
  ),
  html: names('html body_html content_html 正文html 网页 网页内容 网页源码'),
  ...region,
  industry: names('industry 行业 所属行业 行业分类 行业类别 industry_type_text'),
  contactPerson: names('联系人 招标人联系人 采购人联系人 项目联系人 contact contact_person'),
  contactPhone: names('联系电话 联系方式 电话 招标人电话 采购人电话 phone tel contact_phone'),
};

const notice = {
  ...everyRecord,
  kind: names('kind 公告类型 公告类别 信息类型 公告种类 notice_type 类型 type'),
  workType: names('work_type 招标类型 标段类型 招标类别 采购类别 采购类型 工程类别 项目类型'),
  method: names('method 招标方式 采购方式 发包方式 交易方式 procurement_method'),
  projectNo: names(`
    project_no 项目编号 招标编号 招标项目编号 采购项目编号 采购编号 工程编号 标段_包_编号 标段编号
    project_number project_code tender_no tender_project_code`),
  buyer: names(`
    buyer 招标人 采购人 招标单位 采购单位 建设单位 业主 业主单位 发包人 招标人名称 采购人名称 招标_采购_人
    purchaser tenderer owner buyer_name`),
  budget: names(`
    budget budget_amount 预算金额 预算 项目预算 采购预算 招标金额 招标控制价 控制价 最高限价 最高投标限价 合同估算价 估算价`),
  documentsDeadline: names(
    'documents_deadline 获取文件截止时间 文件获取截止时间 报名截止时间 报名截止日期 报名截止',
  ),
  deadline: names(`
    deadline bid_deadline closing_date 投标截止时间 投标截止日期 投标截止 递交截止时间 投标文件递交截止时间 响应截止时间 截止时间 截止日期`),
  ...byFact(factsWith('columns'), ({ columns = '' }) => names(columns)),
  qualifications: names('qualifications 资质要求 企业资质要求 投标人资质要求 所需资质'),
  candidates: names('candidates 中标候选人 候选人 成交候选人 中标候选人名称'),
  firstCandidate: names('第一中标候选人 第一成交候选人 第一候选人 第一名'),
  secondCandidate: names('第二中标候选人 第二成交候选人 第二候选人 第二名'),
  thirdCandidate: names('第三中标候选人 第三成交候选人 第三候选人 第三名'),
  lot: names('lot 标段名称 标段_包_名称 标包名称 分包名称 标段 标包 包号 标段号'),
  winners: names(`
    winners winner 中标人 中标单位 中标供应商 成交供应商 成交人 成交单位 中标企业 中标人名称 中标单位名称 中标_成交_供应商
    中标_成交_供应商名称 供应商名称 供应商 supplier`),
  award: names(`
    award award_amount winning_amount winning_price 中标金额 中标价 中标价格 成交金额 成交价 中标_成交_金额 中标总价 合同金额
    中标价_报价承诺 中标费率`),
  amount: names('金额 项目金额 amount price'),
};

const project = {
  ...everyRecord,
  publishedAt: [
    ...names(
      '批复时间 批复日期 审批时间 审批日期 备案时间 备案日期 办结时间 办结日期 approved_at 更新时间',
    ),
    ...everyRecord.publishedAt,
  ],
  text: [...everyRecord.text, ...names('建设内容 建设规模及内容 主要建设内容 建设规模')],
  projectNo: [...names('项目代码 code'), ...notice.projectNo],
  buyer: [...names('项目单位 项目法人 法人单位 申报单位 项目_法人_单位'), ...notice.buyer],
  budget: [
    ...names('investment 总投资 项目总投资 投资额 投资金额 总投资额 计划投资'),
    ...notice.budget,
    ...notice.amount,
  ],
};

/**
 * The fields of each thing that can be imported, and the column names that mean each. Where a row has
 * several, the earlier name wins. Case, spaces, punctuation and a unit do not count.
 */
export const columnNames = {
  notice,
  approval: {
    ...project,
    stage: names('result 审批结果 办理结果 审批状态 办理状态 结果 状态 status stage'),
    projectType: names(
      'approval 审批事项 事项名称 审批事项名称 办理事项 事项 审批类型 matter project_type type',
    ),
  },
  proposed: {
    ...project,
    stage: names('stage 项目阶段 进展阶段 建设阶段 当前阶段 阶段 项目进展 phase 状态 status'),
    projectType: names('project_type 项目类型 项目类别 工程类型 建设性质 类型 type'),
  },
  qualifications: {
    firm: names(
      'firm company 企业名称 单位名称 公司名称 企业 company_name organisation organization 名称 name',
    ),
    qualification: names(`
      qualification 资质明细 资质名称 资质类别及等级 资质名称及等级 企业资质 资质 资质项 资质类别`),
    category: names('category 企业资质大类 资质大类 资质类型 资质序列'),
    validUntil: names('valid_until 有效期至 证书有效期 有效期 到期日期'),
    grade: names('grade 资质等级 等级 级别 level'),
    creditScore: names('credit_score 诚信分值 诚信分 信用分 信用分值 信用得分 信用评分 score'),
    creditGrade: names('credit_grade 诚信等级 信用等级 信用评级'),
  },
};

export type ImportKind = keyof typeof columnNames;
export type Field = { [Kind in ImportKind]: keyof (typeof columnNames)[Kind] }[ImportKind];

export const importKinds = Object.keys(columnNames) as ImportKind[];

/** Columns that tell what a table holds when nobody says. A table with none of them holds notices. */
export const telltales: Readonly<Record<Exclude<ImportKind, 'notice'>, string[]>> = {
  qualifications: names(
    '资质明细 资质名称 资质类别及等级 资质名称及等级 企业资质 资质等级 qualification',
  ),
  approval: names('approval 审批事项 审批事项名称 审批结果'),
  proposed: names('进展阶段 建设阶段'),
};

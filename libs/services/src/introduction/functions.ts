import { paths, servicePage } from '@tw/contract';
import { reportPath } from '@tw/contract-reports';
import { serviceForms, type ServiceKind } from '@tw/contract-services';

const servicePages = (...services: ServiceKind[]) =>
  Object.fromEntries(
    services.map((service) => [servicePage(service).path, serviceForms[service].summary]),
  );

/** What each page is for, by its path, in the order of a bid officer's work. The menu gives the titles. */
export const stages: { title: string; pages: Record<string, string> }[] = [
  {
    title: '找到项目',
    pages: {
      [paths.noticeSearch]: '按关键词、地区、金额和资质查询公告。',
      [paths.biddingSubscriptions]: '保存查询条件，有新公告时通知您。',
      [paths.upfrontSubscriptions]: '从采购意向和招标预告中提前发现项目。',
      [paths.approvalSearch]: '查询已立项、核准或备案的项目。',
      [paths.proposedSearch]: '按阶段和投资额查询拟在建项目。',
    },
  },
  {
    title: '决定投不投',
    pages: {
      [paths.pipeline]: '跟进要投的项目和各项截止时间。',
      [paths.openings]: '查看再取得哪项资质能多投项目。',
      [paths.deposits]: '记下交出的保证金，跟踪退还。',
      [paths.organisationQuery]: '查看业主和对手的招标、中标记录。',
      [paths.rivalSubscriptions]: '对手入围或中标时通知您。',
    },
  },
  {
    title: '看清市场',
    pages: {
      [paths.market]: '按地区、行业和时间统计招标与中标。',
      [paths.forecasts]: '根据已有公告推测将要招标的项目。',
      [paths.rankings]: '按中标的数量和金额为企业排名。',
      [reportPath('enterprise')]: '把一家企业的分析生成 PDF 报告。',
      [reportPath('industry')]: '把一个市场的分析生成 PDF 报告。',
    },
  },
  {
    title: '带走数据',
    pages: {
      [paths.exports]: '把查询结果导出为 Excel 或 CSV。',
      [paths.awards]: '按中标人、业主和金额查询中标结果。',
      [paths.openApi]: '把公告接入您自己的系统。',
      [paths.sources]: '查看收录了哪些网站，更新到何时。',
    },
  },
  {
    title: '请人协助',
    pages: servicePages('bidWriting', 'qualification', 'consultation', 'training'),
  },
  {
    title: '拓展业务',
    pages: {
      ...servicePages('clients', 'advertising'),
      [paths.ownTenders]: '发布招标公告，或发布委托并在平台上收取报价。',
    },
  },
];

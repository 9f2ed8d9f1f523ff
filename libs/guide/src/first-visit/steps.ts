import { paths } from '@tw/contract';

export const steps = [
  {
    name: 'home',
    path: paths.dashboard,
    title: '每天从数据看板开始',
    text: '这里汇总与您有关的最新标讯。输入关键词，即可查询全部招标和中标公告。',
  },
  {
    name: 'bidding',
    path: paths.biddingSubscriptions,
    title: '订阅一次，不再漏标',
    text: '设好关键词和地区，符合条件的新公告会自动归到这里，并标出未读数量。',
  },
  {
    name: 'erterInformation',
    path: paths.organisationQuery,
    title: '投标之前，先看对手',
    text: '按名称查找业主、对手或代理机构，了解他们的招标和中标记录。',
  },
  {
    name: 'marketAnalysis',
    path: paths.market,
    title: '看清市场再出手',
    text: '按行业和地区查看市场规模、走势，以及主要的业主和中标单位。',
  },
];

import type { SubscriptionType } from '@tw/contract-subscriptions';

export const typeWording: Record<SubscriptionType, { noun: string; purpose: string }> = {
  bidding: { noun: '订阅', purpose: '设好关键词和地区，符合条件的新公告自动汇集到这里。' },
  upfront: { noun: '订阅', purpose: '在正式招标之前，先看到采购意向和招标预告。' },
  proposed: { noun: '订阅', purpose: '从立项、设计阶段起跟踪拟建和在建的项目。' },
  owner: { noun: '监控', purpose: '重点业主一发布公告，立即知道。' },
  rival: { noun: '监控', purpose: '竞争对手入围或中标，立即知道。' },
  agent: { noun: '监控', purpose: '跟踪代理机构经手的每一个项目。' },
};

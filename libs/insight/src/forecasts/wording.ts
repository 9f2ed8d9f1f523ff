import { forecastWindowDays, type Forecast, type ForecastSource } from '@tw/contract-insight';

const { intention, approval, contract } = forecastWindowDays;

export const amountLabels: Record<ForecastSource, string> = {
  intention: '预算',
  approval: '总投资',
  contract: '上次中标金额',
};

/** How the window follows from the evidence, and how far it can be trusted. */
export function describeReasoning({ source, basis, contractEndsOn }: Forecast) {
  if (basis === 'stated') return '窗口取自公告载明的月份。计划可能推迟或取消，以正式公告为准。';
  return {
    intention: `公告没有写明招标时间，窗口按发布后 ${intention.to} 天内估计。这是经验值，未经回测。`,
    approval: `窗口按获批后 ${approval.from} 至 ${approval.to} 天估计。这是经验值，未经回测；获批的项目也未必公开招标。`,
    contract: `合同预计 ${contractEndsOn} 到期（只写了时长的，从结果公告当天算起），窗口取到期前 ${-contract.from} 天至到期后 ${contract.to} 天。业主也可能续签而不再招标。`,
  }[source];
}

import { paths } from '@tw/contract';
import Box from '@mui/material/Box';
import type { BusinessOverview } from '@tw/contract-office';
import { Aside, Panel, TextLink } from '@tw/ui';
import { formatCount, formatPrice, sumOf } from '@tw/vocabulary';
import type { ReactNode } from 'react';

function Figure({ label, value, children }: { label: string; value: string; children: ReactNode }) {
  return (
    <Panel sx={{ flex: '1 1 7.5rem' }}>
      <Box sx={{ color: 'text.secondary' }}>{label}</Box>
      <Box sx={{ fontSize: '1.3rem', fontWeight: 600, overflowWrap: 'anywhere' }}>{value}</Box>
      <Aside>{children}</Aside>
    </Panel>
  );
}

export function Figures({ overview }: { overview: BusinessOverview }) {
  const { members, paying, daily, money, renewals } = overview;
  const signUps = sumOf(daily, (day) => day.signUps);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2 }}>
      <Figure label="新注册" value={formatCount(signUps)}>
        现有主账号 {formatCount(members)} 个
      </Figure>
      <Figure label="付费会员" value={formatCount(paying)}>
        不含试用和赠送
      </Figure>
      <Figure label="30 天内到期" value={formatCount(renewals.total)}>
        且没有后续的服务期
      </Figure>
      {money && (
        <>
          <Figure label="净收入" value={formatPrice(money.paidFen - money.refundedFen)}>
            收款 {formatPrice(money.paidFen)}，退款 {formatPrice(money.refundedFen)}
          </Figure>
          <Figure
            label="财务待办"
            value={formatCount(money.transfersDue + money.invoicesDue + money.troubled)}
          >
            {money.troubled > 0 && (
              <>
                <TextLink to={`${paths.officeOrders}?due=trouble`}>
                  受阻 {money.troubled} 笔
                </TextLink>
                {' · '}
              </>
            )}
            <TextLink to={`${paths.officeOrders}?due=transfer`}>
              转账 {money.transfersDue} 笔
            </TextLink>
            {' · '}
            <TextLink to={`${paths.officeOrders}?due=invoice`}>
              发票 {money.invoicesDue} 张
            </TextLink>
          </Figure>
        </>
      )}
    </Box>
  );
}

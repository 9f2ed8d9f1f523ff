import { sitePrices } from '@tw/contract';
import { html, type Brand } from '@tw/server-platform';
import { entrance } from './entrance';

const abilities = {
  一处检索: '招标、变更、候选人、中标和合同公告放在一起，按关键词、地区、金额和截止时间筛选。',
  订阅推送: '把一次检索存为订阅，新公告送到站内、邮箱，或企业微信、钉钉、飞书群。',
  要点速览: '预算、保证金、资质要求和各个截止时间列在正文之前，并可回到原文核对。',
  项目跟踪: '同一项目从采购意向到中标结果连成一线；收藏之后，变更和结果都会提醒。',
  数据导出: '检索结果和收藏可导出为 Excel 或 CSV，直接用于内部评审和汇报。',
  团队共用: '同事以子账号加入，共用会员权益，各自保留订阅和浏览记录。',
};

export const home = ({ tagline }: Brand, { canSignUp }: { canSignUp: boolean }) => html`
  <section class="hero">
    <div class="wrap">
      <h1>${tagline}</h1>
      <p>为建筑企业的投标专员而做：相关的公告及时看到，投不投、何时截止、对手是谁，心中有数。</p>
      ${entrance(canSignUp)}
      <a href="${sitePrices.path}">查看会员价格</a>
    </div>
  </section>
  <section class="wrap">
    <h2>从发现公告到决定投标</h2>
    <div class="cards abilities" style="--card: 320px">
      ${Object.entries(abilities).map(
        ([title, detail]) => html`
          <div class="card">
            <h3>${title}</h3>
            <p class="quiet">${detail}</p>
          </div>
        `,
      )}
    </div>
  </section>
`;

import { describeLimits, paths, periodUnits, workbenchBase } from '@tw/contract';
import type { Membership } from '@tw/server-membership';
import { html } from '@tw/server-platform';
import { formatPrice, rightLabels } from '@tw/vocabulary';
import { entrance } from './entrance';

type Level = Awaited<ReturnType<Membership['levels']>>[number];

function price({ priceFen, timeRange, unit }: Level) {
  if (priceFen === 0) return html`<strong>免费</strong>`;
  const period = `${timeRange > 1 ? timeRange : ''}${periodUnits[unit].label}`;
  return html`<strong>${formatPrice(priceFen)}</strong> / ${period}`;
}

/** What a level has beyond the one below it. */
function additions({ rights }: Level, below: Level | undefined) {
  const added = rights.granted.filter((right) => !below?.rights.granted.includes(right));
  return (
    added.length > 0 &&
    `${below ? '新增：' : ''}${added.map((right) => rightLabels[right]).join('、')}`
  );
}

const purchase = ({ name, rank }: Level) =>
  html`<a class="button" href="${workbenchBase}${paths.purchase}?level=${rank}">开通${name}</a>`;

export const prices = (levels: readonly Level[], { canSignUp }: { canSignUp: boolean }) => html`
  <section class="wrap">
    <h1>会员价格</h1>
    <p class="quiet">
      高等级包含低等级的全部功能。同级续费时间顺延；同时持有多个等级时，先用最高的。所选地区之外，按注册用户的权益使用。
    </p>
    <div class="cards" style="--card: 250px">
      ${levels.map(
        (level, index) => html`
          <div class="card level">
            <h2>${level.name}</h2>
            <p class="price">${price(level)}</p>
            <dl>
              ${describeLimits(level.rights).map(
                ({ label, value }) =>
                  html`<dt class="quiet">${label}</dt>
                    <dd>${value}</dd>`,
              )}
            </dl>
            <p>${additions(level, levels[index - 1])}</p>
            ${level.rank === 0 ? entrance(canSignUp) : purchase(level)}
          </div>
        `,
      )}
    </div>
  </section>
`;

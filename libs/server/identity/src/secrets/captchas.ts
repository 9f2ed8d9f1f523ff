import { randomInt } from 'node:crypto';
import { Refusal } from '@tw/server-platform';
import { minuteMs } from '@tw/vocabulary';
import svgCaptcha from 'svg-captcha';
import type { Tickets } from './tickets.repository';
import { newToken } from './tokens';

const lifeMs = 5 * minuteMs;

/** Without the characters that people take for one another. */
const alphabet = 'ACDEFHJKMNPRTUVWXY3467';

// The library's own choice of text uses Math.random. Its types omit the call that takes ours.
const draw = svgCaptcha as unknown as (text: string, options: object) => string;

export const createCaptchas = (tickets: Tickets) => ({
  async issue() {
    const uuid = newToken();
    const answer = Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join('');
    await tickets.put(`captcha.${uuid}`, answer, lifeMs);
    const svg = draw(answer, { width: 132, height: 44, fontSize: 46, noise: 2 });
    return { uuid, answer, image: `data:image/svg+xml;base64,${btoa(svg)}` };
  },

  /** Right or wrong, the captcha is used up. */
  async check({ uuid, code }: { uuid: string; code: string }) {
    const answer = await tickets.take(`captcha.${uuid}`);
    if (!answer) throw new Refusal('badInput', '验证码已过期，请重新输入');
    if (answer !== code.normalize('NFKC').toUpperCase())
      throw new Refusal('badInput', '验证码不正确，请重新输入');
  },
});

import { paths, workbenchBase } from '@tw/contract';
import { html } from '@tw/server-platform';

/** The way in for a visitor. Without SMS there is no registering, only invitations. */
export const entrance = (canSignUp: boolean) =>
  canSignUp
    ? html`<a class="button" href="${workbenchBase}${paths.signIn}?way=sms">免费注册</a>`
    : html`<a class="button" href="${workbenchBase}/">登录工作台</a>`;

import { DeadEnd } from './dead-end';

export default function NotFoundPage() {
  return (
    <DeadEnd heading="页面不存在" title="没有找到这个页面" hint="链接可能有误，或页面已经下线。" />
  );
}

import { listNoticeContacts, listOrganisationContacts, listProjectsByPhone } from '@tw/contract';
import { pageAmong, route, type Viewer } from '@tw/server-platform';
import { distinct, grouped } from '@tw/vocabulary';
import { hasRight, lackingFor } from '../presenting/access';
import type { Presenter } from '../presenting/presenter';
import { phoneKeys } from './phone-keys';

export function contactRoutes({
  platform: { clock },
  membership,
  repositories: { contacts },
  summaries,
}: Presenter) {
  type Mention = Awaited<ReturnType<typeof contacts.withPhone>>[number];

  /** Those in notices within the member's provinces and history, latest first. */
  const within = (viewer: Viewer, mentions: Mention[]) =>
    mentions
      .filter(
        (mention) =>
          hasRight(viewer, mention, 'organisationContacts') &&
          !lackingFor(viewer, mention, clock.now()),
      )
      .sort((a, b) => (b.publishedAt ?? 0) - (a.publishedAt ?? 0));

  return [
    route(listNoticeContacts, async ({ input, viewer }) => {
      const notice = await summaries.presentOne(input.id, viewer);
      if (!(await membership.takeFullNotice(viewer, notice)))
        throw await membership.upgradeRefusal(viewer, 'fullNoticesPerDay', notice);
      return { masked: notice.contactsMasked, items: notice.facts.contacts };
    }),

    route(listOrganisationContacts, async ({ input, viewer }) => {
      const reachable = within(viewer, await contacts.ofOrganisation(input.name)).filter(
        ({ phone, email }) => phone ?? email,
      );
      const people = grouped(reachable, ({ person, phone, email }) =>
        JSON.stringify([person, phone ? phoneKeys(phone) : email]),
      );
      const items = [...people.values()].map((mentions) => ({
        ...mentions[0],
        notices: distinct(mentions.map(({ noticeId }) => noticeId)).length,
      }));
      return pageAmong(items, input);
    }),

    route(listProjectsByPhone, async ({ input, viewer }) => {
      const projects = grouped(
        within(viewer, await contacts.withPhone(phoneKeys(input.phone))),
        ({ projectId }) => projectId,
      );
      const ids = [...projects.values()].map(([latest]) => latest.noticeId);
      const { total, items } = pageAmong(ids, input);
      return { total, items: await summaries.summaries(items, viewer) };
    }),
  ];
}

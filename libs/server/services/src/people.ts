import type { LowerLibs } from './lower-libs';

interface News {
  /** News with the same key reaches a person once. */
  key: string;
  title: string;
  body: string;
  link: string;
}

/** Members and the staff who serve them: who they are, and how each hears from the other. */
export function createPeople({ identity, messaging }: LowerLibs) {
  const tell = (userId: number, { key, ...content }: News) =>
    messaging.send({
      ...content,
      key: `services:${key}:${userId}`,
      topic: 'services',
      channel: 'inbox',
      userId,
    });

  /** Administrators stand in while a brand has no support staff. */
  async function supportOf(brand: string) {
    const staff = await identity.staffWith('support', brand);
    const support = staff.filter(({ staffRoles }) => staffRoles.includes('support'));
    return (support.length > 0 ? support : staff).map(({ userId }) => userId);
  }

  return {
    tell,

    /** Goes to the one who handles the matter, while they are on the support staff; else to all. */
    async tellStaff(brand: string, news: News, handlerId?: number) {
      const support = await supportOf(brand);
      for (const userId of handlerId && support.includes(handlerId) ? [handlerId] : support)
        await tell(userId, news);
    },

    async withApplicant<Matter extends { userId: number }>(matter: Matter) {
      const { userId } = matter;
      const { phone, mainAccountId } = await identity.profileOf(userId);
      const { name } = await identity.companyOf(mainAccountId ?? userId);
      return { ...matter, applicant: { userId, phone, company: name } };
    },
  };
}

import { acceptTerms, getTerms, getTermsDue } from '@tw/contract';
import { publishTerms } from '@tw/contract-office';
import { route } from '@tw/server-platform';
import type { Parts } from '../parts';

export const termsRoutes = ({ terms }: Parts) => [
  route(getTerms, ({ brand }) => terms.of(brand.id)),

  route(
    publishTerms,
    ({ brand, input }) => terms.publish(brand.id, input),
    async ({ brand }) => {
      const { current, upcoming } = await terms.of(brand.id);
      const { title, version } = upcoming ?? current;
      return { title, version };
    },
  ),

  route(getTermsDue, ({ viewer }) => terms.dueFrom(viewer)),

  route(acceptTerms, (context) =>
    terms.accept(context.viewer.userId, context.input.version, context),
  ),
];

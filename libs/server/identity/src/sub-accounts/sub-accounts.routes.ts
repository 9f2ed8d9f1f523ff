import {
  getCompanyAccountList,
  inviteSubAccount,
  isMainAccount,
  listSwitchableAccounts,
  removeSubAccount,
  suspendSubAccount,
  withdrawInvitation,
} from '@tw/contract';
import { Refusal, route, type Viewer } from '@tw/server-platform';
import type { Parts } from '../parts';
import { assertMainAccount, seated, stateOf } from './seats';

export function subAccountRoutes({ platform, users, invitations, closing, attempts }: Parts) {
  async function teamOf(viewer: Viewer) {
    assertMainAccount(viewer);
    const accounts = await users.subAccountsOf(viewer.userId);
    const invited = await invitations.from(viewer.userId);
    const seats = viewer.rights.subAccounts;
    const seatsTaken = seated(accounts, Infinity).length + invited.length;
    return { accounts, invited, seats, seatsTaken };
  }

  type Team = Awaited<ReturnType<typeof teamOf>>;

  /** One change of a team at a time, so that two never take the same seat. */
  const changeTeam = <Result>(viewer: Viewer, change: (team: Team) => Promise<Result>) =>
    platform.exclusively(`seats.${viewer.accountId}`, async () => change(await teamOf(viewer)));

  function memberOf({ accounts }: Team, userId: number) {
    const member = accounts.find(({ id }) => id === userId);
    if (!member) throw new Refusal('notFound', '子账号不存在');
    return member;
  }

  const noFreeSeat = () =>
    new Refusal('upgradeNeeded', '子账号名额不足，请升级会员，或先暂停其他子账号', {
      lacking: 'subAccounts',
      level: null,
    });

  return [
    route(isMainAccount, ({ viewer }) => viewer.userId === viewer.accountId),

    route(listSwitchableAccounts, async ({ viewer }) =>
      (await users.subAccountsOf(viewer.userId)).map(({ id, nickName, phone }) => ({
        userId: id,
        contactName: nickName ?? phone ?? '',
        loginId: phone ?? '',
      })),
    ),

    route(getCompanyAccountList, async ({ viewer }) => {
      const { accounts, invited, seats, seatsTaken } = await teamOf(viewer);
      const holders = seated(accounts, seats);
      return {
        seats,
        seatsTaken,
        invitations: invited,
        accounts: accounts.map((user) => ({
          userId: user.id,
          phone: user.phone ?? '',
          nickName: user.nickName,
          lastVisitDay: user.lastVisitDay,
          state: stateOf(user, holders),
        })),
      };
    }),

    route(inviteSubAccount, async ({ viewer, input }) => {
      await attempts.spend('invitationByUser', viewer.userId);
      return changeTeam(viewer, async ({ invited, seats, seatsTaken }) => {
        const renewed = invited.some(({ phone }) => phone === input.phone);
        if (seatsTaken - Number(renewed) >= seats) throw noFreeSeat();
        if (await users.withPhone(viewer.brand, input.phone))
          throw new Refusal('conflict', '该手机号已有账号，请换一个号码，或请对方先注销原账号');
        const { brand, userId: mainAccountId } = viewer;
        return invitations.issue({ ...input, brand, mainAccountId, userId: null });
      });
    }),

    route(withdrawInvitation, ({ viewer, input }) =>
      changeTeam(viewer, async ({ invited }) => {
        if (!invited.some(({ id }) => id === input.id)) throw new Refusal('notFound', '邀请不存在');
        await invitations.remove(input.id);
      }),
    ),

    route(suspendSubAccount, ({ viewer, input }) =>
      changeTeam(viewer, async (team) => {
        const member = memberOf(team, input.userId);
        if (member.suspended && !input.suspended && team.seatsTaken >= team.seats)
          throw noFreeSeat();
        await users.update(member.id, { suspended: Number(input.suspended) });
      }),
    ),

    route(removeSubAccount, ({ viewer, input }) =>
      changeTeam(viewer, (team) =>
        closing.closeAccount(memberOf(team, input.userId).id, 'subAccountRemoved'),
      ),
    ),
  ];
}

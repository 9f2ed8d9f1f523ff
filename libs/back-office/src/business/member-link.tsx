import { paths, pathWith } from '@tw/contract';
import { Aside, TextLink, useHasPage } from '@tw/ui';

interface Props {
  userId: number;
  /** Empty once the account is closed. */
  phone: string;
  aside?: string | null;
}

/** A member's number, which leads to their page for staff who may open it. */
export function MemberLink({ userId, phone, aside }: Props) {
  const seesMembers = useHasPage(paths.officeMembers);
  const name = phone || `已注销（${userId}）`;
  return (
    <>
      {seesMembers ? <TextLink to={pathWith(paths.officeMember, userId)}>{name}</TextLink> : name}
      <Aside>{aside}</Aside>
    </>
  );
}

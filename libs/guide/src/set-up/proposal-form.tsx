import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { endpoint, upgradeNeeded, useAppDispatch } from '@tw/api';
import { paths } from '@tw/contract';
import {
  acceptProposals,
  previewDays,
  subscriptionPath,
  type Proposal,
  type Proposals,
} from '@tw/contract-subscriptions';
import { searchAddress } from '@tw/notice-screens';
import { NeededLevel, StatusChip, TextLink, useHasPage, useRight } from '@tw/ui';
import { Form, useForm } from '@tw/ui/forms';
import { formatCount } from '@tw/vocabulary';
import { useNavigate } from 'react-router';
import { TickList } from './tick-list';

const accept = endpoint(acceptProposals).action(['Subscriptions', 'Matches']);

interface Props extends Proposals {
  /** The proposals for newer interests are on their way. */
  isStale: boolean;
  onBack?: () => void;
}

/** The member's own ticks come first; the places that are left go to the best that find something. */
function chosenOf({ items, room }: Proposals, ticks: Record<string, boolean>) {
  const open = items.filter(({ state }) => state === 'open');
  const finding = open.filter(({ total }) => total > 0);
  const advised = finding.length > 0 ? finding : open.slice(0, 1);
  const ticked = open.filter(({ name }) => ticks[name]);
  const chosen = [...ticked, ...advised.filter(({ name }) => !(name in ticks))].slice(0, room);
  return items.filter((one) => chosen.includes(one));
}

export function ProposalForm({ isStale, onBack, ...proposals }: Props) {
  const { items, room } = proposals;
  const navigate = useNavigate();
  const dispatch = useAppDispatch();
  const hasDesk = useRight('bidDesk');
  const hasTriage = useHasPage(paths.triage) && hasDesk;
  const form = useForm({
    action: accept,
    initial: { ticks: [] as [string, boolean][] },
    toInput: ({ ticks }) => ({
      drafts: chosenOf(proposals, Object.fromEntries(ticks)).map(({ name, query }) => ({
        name,
        query,
      })),
    }),
    done: '订阅好了',
    onDone: ([first]) => first && navigate(hasTriage ? paths.triage : subscriptionPath(first)),
  });
  const chosen = chosenOf(proposals, Object.fromEntries(form.values.ticks)).map(({ name }) => name);

  const rowOf = ({ name, type, query, why, total, recent, state }: Proposal) => ({
    key: name,
    title: name,
    detail: (
      <>
        {why} · 近 {previewDays} 天 {formatCount(recent)} 条{' '}
        {state === 'held' && <StatusChip label="已订阅" tone="good" />}
        {state === 'locked' && <NeededLevel path={paths[`${type}Subscriptions`]} />}
      </>
    ),
    disabled: state !== 'open' || (chosen.length >= room && !chosen.includes(name)),
    end: (
      <TextLink to={searchAddress(query)} sx={{ whiteSpace: 'nowrap' }}>
        共 {formatCount(total)} 条
      </TextLink>
    ),
  });
  const list = (label: string, some: Proposal[]) => (
    <TickList
      label={label}
      rows={some.map(rowOf)}
      value={chosen}
      onChange={(names) =>
        form.set(
          'ticks',
          items.map(({ name }) => [name, names.includes(name)]),
        )
      }
    />
  );

  const buttons = (
    <>
      {room > 0 ? (
        <Button type="submit" variant="contained" autoFocus loading={form.busy} disabled={isStale}>
          订阅这 {chosen.length} 条
        </Button>
      ) : (
        <Button
          variant="contained"
          onClick={() => dispatch(upgradeNeeded({ lacking: 'subscriptions', level: null }))}
        >
          升级会员
        </Button>
      )}
      {onBack && (
        <Button color="secondary" onClick={onBack}>
          换一家企业
        </Button>
      )}
    </>
  );

  return (
    <Form sticky form={form} actions={buttons}>
      {items.length === 0 && <Typography>请在上面勾选至少一个行业。</Typography>}
      {list(
        '推荐的订阅',
        items.filter(({ type }) => type !== 'rival'),
      )}
      {list(
        '可能的对手',
        items.filter(({ type }) => type === 'rival'),
      )}
      <Typography color="textSecondary">
        {room > 0
          ? `您的等级还可以订阅 ${room} 条，之后随时可以修改。`
          : '订阅额度已用完。点右边的条数可以直接查看；删除一条旧订阅或升级后即可订阅。'}
      </Typography>
    </Form>
  );
}

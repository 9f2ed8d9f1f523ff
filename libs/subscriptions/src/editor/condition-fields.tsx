import { Check } from '@tw/ui';
import Chip from '@mui/material/Chip';
import { subscriptionTypes, type SubscriptionType } from '@tw/contract-subscriptions';
import {
  AnyWordsInput,
  IgnoredPhrasesInput,
  KeywordInput,
  NoticeFilters,
  NotWordsInput,
  PartyInput,
  QualificationInput,
  useFalseFriends,
  type FilterProps,
} from '@tw/notice-screens';
import { partyRole, upfrontKinds } from '@tw/vocabulary';
import { watchedNames, watching } from './draft';

const watchedLabels: Partial<Record<SubscriptionType, string>> = {
  owner: '业主单位',
  rival: '竞争对手',
  agent: '代理机构',
};

export function ConditionFields({ type, ...given }: FilterProps & { type: SubscriptionType }) {
  const { query } = given;
  const withIgnored = useFalseFriends();
  const onChange = (changed: typeof query) => given.onChange(withIgnored(changed, query));
  const filter = { query, onChange };
  const watchedLabel = watchedLabels[type];
  // A search can name organisations in roles that this type has no field for.
  const otherRoles = partyRole.options.filter(
    (role) =>
      !subscriptionTypes[type].roles.includes(role) &&
      query.parties.some((party) => party.role === role),
  );

  return (
    <>
      {watchedLabel && (
        <KeywordInput
          label={watchedLabel}
          placeholder="单位全称，可粘贴名单"
          value={watchedNames(query, type)}
          onChange={(names) => onChange(watching(query, type, names))}
        />
      )}
      {otherRoles.map((role) => (
        <PartyInput key={role} role={role} {...filter} />
      ))}
      <AnyWordsInput {...filter} />
      <KeywordInput
        label="同时包含"
        placeholder="每个词都要出现"
        value={query.keywords}
        onChange={(keywords) => onChange({ ...query, keywords })}
      />
      <NotWordsInput {...filter} />
      <IgnoredPhrasesInput {...filter} />
      {query.collection === 'notice' && <QualificationInput {...filter} />}
      <NoticeFilters timeless kinds={type === 'upfront' ? upfrontKinds : undefined} {...filter}>
        <Check
          label="关键词只看标题"
          checked={query.scope === 'title'}
          onChange={(inTitle) => onChange({ ...query, scope: inTitle ? 'title' : 'full' })}
          sx={{ m: 0, '& .MuiCheckbox-root': { p: 0.5 } }}
        />
        {query.status && (
          <Chip
            label={query.status === 'open' ? '只要未截止的' : '只要已截止的'}
            onDelete={() => onChange({ ...query, status: undefined })}
          />
        )}
      </NoticeFilters>
    </>
  );
}

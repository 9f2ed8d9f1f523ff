import type { CallShape, Schema } from './api-snapshot';

type Side = 'input' | 'output';

const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'] as const;
const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'] as const;

const asSchema = (value: unknown) => (typeof value === 'object' && value ? (value as Schema) : {});
const valuesOf = (schema: Schema) => schema.enum ?? ('const' in schema ? [schema.const] : null);

function branchesOf(schema: Schema): Schema[] {
  const types: unknown = schema.type;
  if (Array.isArray(types)) return types.map((type: Schema['type']) => ({ ...schema, type }));
  return (schema.anyOf ?? schema.oneOf)?.map(asSchema).flatMap(branchesOf) ?? [schema];
}

/** The limits that refuse something which could be sent before. */
function tighterLimits(sent: Schema, taken: Schema) {
  const bound = (schema: Schema, name: string, none: number) => Number(schema[name] ?? none);
  return [
    ...upperBounds.filter((name) => bound(taken, name, Infinity) < bound(sent, name, Infinity)),
    ...lowerBounds.filter((name) => bound(taken, name, -Infinity) > bound(sent, name, -Infinity)),
    ...(taken.pattern && taken.pattern !== sent.pattern ? ['pattern'] : []),
  ];
}

function valueFaults(sent: Schema, taken: Schema, side: Side, at: string) {
  const allowed = valuesOf(taken);
  // A list of values may grow in a reply, as the kinds of notice do. A union's tag may not change.
  if (!allowed || (side === 'output' && taken.enum)) return [];
  const lost = valuesOf(sent)?.filter((value) => !allowed.includes(value)) ?? ['any other value'];
  return lost.map((value) => `${at} does not allow ${String(value)}`);
}

function fieldFaults(sent: Schema, taken: Schema, side: Side, at: string) {
  const released = side === 'input' ? sent : taken;
  const names = new Set([...Object.keys(released.properties ?? {}), ...(taken.required ?? [])]);
  return [...names].flatMap((name) => {
    const [given, wanted] = [sent.properties?.[name], taken.properties?.[name]];
    if (taken.required?.includes(name) && !sent.required?.includes(name))
      return `${at}.${name} is ${side === 'input' ? 'now required' : 'no longer always there'}`;
    if (!released.properties?.[name]) return [];
    if (!given || !wanted) return `${at}.${name} is gone`;
    return faults(asSchema(given), asSchema(wanted), side, `${at}.${name}`);
  });
}

function branchFaults(sent: Schema, taken: Schema, side: Side, at: string): string[] {
  const isSameType =
    sent.type === taken.type || (sent.type === 'integer' && taken.type === 'number');
  if (taken.type && !isSameType) return [`${at} does not allow ${sent.type ?? 'any type'}`];
  const within = (part: 'items' | 'additionalProperties') =>
    sent[part] && taken[part]
      ? faults(asSchema(sent[part]), asSchema(taken[part]), side, `${at}[]`)
      : [];
  return [
    ...valueFaults(sent, taken, side, at),
    ...(side === 'input' ? tighterLimits(sent, taken) : []).map(
      (name) => `${at} has a tighter ${name}`,
    ),
    ...fieldFaults(sent, taken, side, at),
    ...within('items'),
    ...within('additionalProperties'),
  ];
}

/** Why something that fits `sent` may not fit `taken`. Of a union, the nearest branch is reported. */
function faults(sent: Schema, taken: Schema, side: Side, at: string): string[] {
  return branchesOf(sent).flatMap((branch) => {
    const others = branchesOf(taken);
    const alike = others.filter(({ type }) => type === branch.type);
    return (alike.length > 0 ? alike : others)
      .map((other) => branchFaults(branch, other, side, at))
      .reduce((a, b) => (b.length < a.length ? b : a));
  });
}

function accessFaults(was: CallShape, is: CallShape) {
  const losesRole = is.roles && (was.roles?.some((role) => !is.roles?.includes(role)) ?? true);
  const checks = {
    'its access has changed': is.access !== was.access && is.access !== 'public',
    'it needs another right': is.right && is.right !== was.right,
    'a staff role has lost it': losesRole,
    'a header has changed': Object.entries(was.headers ?? {}).some(
      ([field, header]) => is.headers?.[field] !== header,
    ),
  };
  return Object.entries(checks).flatMap(([fault, holds]) => (holds ? fault : []));
}

/** What would fail in a program that was written against the released calls. */
export const breakingChanges = (released: CallShape[], current: CallShape[]) =>
  released.flatMap((was) => {
    const is = current.find(({ call }) => call === was.call);
    const found = is
      ? [
          ...accessFaults(was, is),
          ...faults(was.input, is.input, 'input', 'input'),
          ...faults(is.output, was.output, 'output', 'output'),
        ]
      : ['it is gone'];
    return found.map((fault) => `${was.call}: ${fault}`);
  });

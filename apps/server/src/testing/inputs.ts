// Inputs for any call, made from its schema: mostly of the right shape, so that they reach the handler.
import { sendsJsonBody, type Call } from '@tw/contract';
import fc from 'fast-check';
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

// None is a host, or a path that leads out of the working folder.
const texts = [
  ...[
    '',
    ' ',
    '1',
    '管网',
    '岚汀建设有限公司',
    '江苏省',
    '13900000001',
    '2026-02-28',
    '2026-02-31',
  ],
  ...[
    '__proto__',
    'constructor',
    "' or 1=1 --",
    '%_\\',
    '"*(',
    '<b>&',
    '=1+1',
    'a\r\nb',
    '𠮷\u202e',
    '\ud800',
  ],
];
const numbers = [0, 1, 1, 1, 2, 3, 100, -1, 2 ** 31, 8.7e15, Number.MAX_SAFE_INTEGER];
const misfits = [null, true, 0.5, 1e308, 'a\0b', 'x'.repeat(5000), [], [[]], {}, { length: 1e9 }];

const formats: Record<string, string[]> = {
  date: ['2026-02-28', '0000-01-01', '9999-12-31'],
  'date-time': ['2026-02-28T00:00:00Z', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z'],
  email: ['wang@example.com'],
};

const oneOf = (values: unknown[]) => fc.constantFrom(...(values.length > 0 ? values : [null]));

function text({ format = '', pattern, minLength = 0, maxLength = Infinity }: Schema) {
  if (formats[format]) return oneOf(formats[format]);
  const all = [
    ...texts,
    '长'.repeat(Math.min(maxLength, 1000)),
    '1'.repeat(Math.max(minLength, 6)),
  ];
  const sized = all.filter(({ length }) => length >= minLength && length <= maxLength);
  const matching = sized.filter((one) => new RegExp(pattern ?? '').test(one));
  return oneOf(matching.length > 0 ? matching : sized);
}

function number({
  type,
  minimum = -Infinity,
  exclusiveMinimum = -Infinity,
  maximum = Infinity,
}: Schema) {
  const all = [...numbers, minimum, maximum, ...(type === 'number' ? [0.1, 1e300] : [])];
  return oneOf(
    all.filter(
      (one) => isFinite(one) && one >= minimum && one > +exclusiveMinimum && one <= maximum,
    ),
  );
}

function fitting(schema: Schema): fc.Arbitrary<unknown> {
  const { type, properties = {}, required = [], minItems = 0, maxItems = 3 } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return oneOf(schema.enum);
  if (choices) return fc.oneof(...choices.map(fitting));
  if (type === 'null') return fc.constant(null);
  if (type === 'boolean') return fc.boolean();
  if (type === 'number' || type === 'integer') return number(schema);
  if (type === 'array') {
    const maxLength = Math.max(minItems, Math.min(maxItems, 3));
    return fc.array(fitting((schema.items || {}) as Schema), { minLength: minItems, maxLength });
  }
  if (type !== 'object') return text(schema);
  if (!schema.properties && schema.additionalProperties)
    return fc.dictionary(
      fitting((schema.propertyNames ?? {}) as Schema) as fc.Arbitrary<string>,
      fitting(schema.additionalProperties as Schema),
      { maxKeys: 3, noNullPrototype: true },
    );

  const fields = Object.entries(properties).map(([name, field]) => {
    const value = fitting(field as Schema);
    return [
      name,
      required.includes(name)
        ? value
        : fc.oneof(fc.constant(undefined), fc.constant(undefined), value),
    ];
  });
  return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
}

/** Half a surrogate pair has no URI encoding, and Node cuts off an address of over 16 kB. */
function canBeSent(call: Call, value: unknown) {
  const json = JSON.stringify(value);
  if (json.includes('\\ud800') && (call.headers || call.path.includes('{'))) return false;
  return sendsJsonBody(call) || encodeURIComponent(json).length < 15_000;
}

/** One input in four has a field of a wrong type or size. */
export function inputsFor(call: Call): fc.Arbitrary<unknown> {
  const schema = z.toJSONSchema(call.input, { io: 'input', unrepresentable: 'any' });
  const shaped = fitting(schema);
  const spoiled = fc.tuple(shaped, fc.nat(), oneOf(misfits)).map(([value, at, misfit]) => {
    const names = Object.keys(value ?? {});
    return { ...(value as object), [names[at % names.length] ?? 'unknown']: misfit };
  });
  return fc
    .noBias(fc.oneof({ arbitrary: shaped, weight: 3 }, spoiled))
    .filter((value) => canBeSent(call, value));
}

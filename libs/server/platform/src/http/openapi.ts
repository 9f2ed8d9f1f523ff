import { sendsJsonBody, type Access, type Call } from '@tw/contract';
import { rawOutput } from '@tw/vocabulary';
import { jsonSchemaOf, propertiesOf, type JsonSchema } from './json-schema';

const json = (schema: JsonSchema) => ({ 'application/json': { schema } });

const envelope = (data: JsonSchema): JsonSchema => ({
  type: 'object',
  properties: { code: { type: 'string' }, message: { type: 'string' }, data },
  required: ['code', 'message', 'data'],
});

const bearer = { type: 'http', scheme: 'bearer' };

const securities: Record<Access, object[]> = {
  public: [],
  member: [{ session: [] }],
  staff: [{ session: [] }],
  key: [{ apiKey: [] }],
};

function placeOf(call: Call, field: string) {
  if (call.path.includes(`{${field}}`)) return 'path';
  if (call.headers?.[field]) return 'header';
  return sendsJsonBody(call) ? 'body' : 'query';
}

function bodyOf(call: Call, input: JsonSchema) {
  if (call.upload) {
    const file = { type: 'string', format: 'binary', maxLength: call.upload.maxBytes };
    return {
      'multipart/form-data': {
        schema: { type: 'object', properties: { file }, required: ['file'] },
      },
    };
  }
  if (call.rawBody) return { '*/*': {} };
  if (!sendsJsonBody(call)) return undefined;
  if (!input.properties) return json(input);
  const inBody = (field: string) => placeOf(call, field) === 'body';
  const properties = Object.entries(input.properties).filter(([field]) => inBody(field));
  return json({
    ...input,
    properties: Object.fromEntries(properties),
    required: input.required?.filter(inBody),
  });
}

function operationOf(call: Call) {
  const input = jsonSchemaOf(call.input, 'input');
  const content = bodyOf(call, input);
  const parameters = Object.entries(propertiesOf(input)).map(([field, schema]) => ({
    name: call.headers?.[field] ?? field,
    in: placeOf(call, field),
    required: input.required?.includes(field) ?? false,
    schema,
  }));

  return {
    summary: call.summary,
    'x-access': call.access,
    'x-right': call.right,
    'x-roles': call.roles,
    security: securities[call.access],
    parameters: parameters.filter((parameter) => parameter.in !== 'body'),
    requestBody: content && { content },
    responses: {
      200:
        call.output === rawOutput
          ? { description: 'Content outside the envelope' }
          : {
              description: 'Success',
              content: json(envelope(jsonSchemaOf(call.output, 'output'))),
            },
      default: { description: 'A refusal, named by its code', content: json(envelope({})) },
    },
  };
}

export function openApiDocument(calls: readonly Call[], info: { title: string; version: string }) {
  const paths: Record<string, object> = {};
  for (const call of calls)
    paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: operationOf(call) };
  return {
    openapi: '3.1.0',
    info,
    paths,
    components: { securitySchemes: { session: bearer, apiKey: bearer } },
  };
}

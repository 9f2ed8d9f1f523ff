import { sendsJsonBody, type Call, type InputOf, type OutputOf } from '@tw/contract';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';

type Answer<C extends Call> = OutputOf<C> | Response;
type Answerer<C extends Call> = (
  input: InputOf<C>,
  request: Request,
) => Answer<C> | Promise<Answer<C>>;

/** A refusal in the server's envelope. */
export function refusal(code: string, message = '', data: unknown = null) {
  const status = /^[45]\d\d$/.test(code) ? Number(code) : 401;
  return HttpResponse.json({ code, message, data }, { status });
}

/** Text from a path or a query string, as the type that the call's schema gives the field. */
function typed(call: Call, name: string, texts: string[]) {
  const field = (call.input as { shape?: Record<string, Call['input']> }).shape?.[name];
  const values = texts.map((text) =>
    /^(-?[\d.]+|true|false)$/.test(text) ? JSON.parse(text.replace(/^0+(?=\d)/, '')) : text,
  );
  return (
    [texts[0], values[0], texts, values].find((value) => field?.safeParse(value).success) ??
    texts[0]
  );
}

async function inputOf(call: Call, request: Request, params: object) {
  const { searchParams } = new URL(request.url);
  const headers = Object.entries(call.headers ?? {}).filter(([, header]) =>
    request.headers.has(header),
  );
  const body = sendsJsonBody(call) ? await request.clone().json() : {};
  if (Array.isArray(body)) return body;
  return {
    ...body,
    ...Object.fromEntries([
      ...[...searchParams.keys()].map((name) => [
        name,
        typed(call, name, searchParams.getAll(name)),
      ]),
      ...Object.entries(params).map(([name, text]) => [name, typed(call, name, [text])]),
      ...headers.map(([name, header]) => [name, decodeURIComponent(request.headers.get(header)!)]),
    ]),
  };
}

/** Stands in for the server during one spec file. A call with no answer gets a 404. */
export function mockServer() {
  const server = setupServer(
    http.all('*', () => refusal('404', 'The test gives this call no answer')),
  );
  beforeAll(() => server.listen());
  afterEach(() => server.resetHandlers());
  afterAll(() => server.close());

  /** Answers a call, refusing input that the contract refuses. Returns the inputs received, as they arrive. */
  function answer<C extends Call>(call: C, reply: Answer<C> | Answerer<C>) {
    const received: InputOf<C>[] = [];
    const method = call.method.toLowerCase() as Lowercase<Call['method']>;
    const path = location.origin + call.path.replace(/\{(\w+)\}/g, ':$1');
    server.use(
      http[method](path, async ({ request, params }) => {
        const input = await inputOf(call, request, params);
        const checked = call.input.safeParse(input);
        if (!checked.success) return refusal('400', checked.error.issues[0]?.message);
        received.push(input);
        const data =
          typeof reply === 'function' ? await (reply as Answerer<C>)(input, request) : reply;
        if (!(data instanceof Response))
          return HttpResponse.json({ code: '200', message: '', data });
        return data.type === 'error' ? data : data.clone();
      }),
    );
    return received;
  }

  return { answer };
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export type Protocol = 'anthropic' | 'openai-compatible';

export const PROVIDER_KEY = 'test-key-that-stays-secret';
export const PIECES = ['The **Tower** clears ', 'the ground 🌙 ', 'for something truer.'];
export const WHOLE_ANSWER = PIECES.join('');

export interface Behaviour {
  /** Refuses with this status. */
  status?: number;
  pieces?: string[];
  /** Waits for `release` after this many pieces. */
  holdAfter?: number;
  /** In place of a proper end: the socket dies, the body just stops, or an error event is sent. */
  ending?: 'cut' | 'early' | 'error';
}

export interface ProviderCall {
  /** The request's JSON, as it was sent. */
  body: string;
  closed: boolean;
}

export interface Provider {
  env(protocol: Protocol): Record<string, string>;
  calls: ProviderCall[];
  /** How it answers from now on. The calls so far are forgotten. */
  behave(behaviour?: Behaviour): void;
  release(): void;
  close(): Promise<void>;
}

interface Wire {
  opening: string;
  piece(text: string): string;
  closing: string;
  errorEvent: string;
  refusal: object;
}

const event = (type: string, rest: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;
const COMPLAINT = `Something about ${PROVIDER_KEY}`;

/** Anthropic's Messages API. */
const MESSAGES: Wire = {
  opening:
    event('message_start', {
      message: {
        id: 'msg_1',
        type: 'message',
        role: 'assistant',
        model: 'test',
        content: [],
        stop_reason: null,
        usage: { input_tokens: 9, output_tokens: 1 },
      },
    }) +
    event('content_block_start', { index: 0, content_block: { type: 'text', text: '' } }) +
    event('ping'),
  piece: (text) => event('content_block_delta', { index: 0, delta: { type: 'text_delta', text } }),
  closing:
    event('content_block_stop', { index: 0 }) +
    event('message_delta', {
      delta: { stop_reason: 'end_turn', stop_sequence: null },
      usage: { output_tokens: 9 },
    }) +
    event('message_stop'),
  errorEvent: event('error', { error: { type: 'overloaded_error', message: COMPLAINT } }),
  refusal: { type: 'error', error: { type: 'api_error', message: COMPLAINT } },
};

const data = (json: object): string => `data: ${JSON.stringify(json)}\n\n`;
const chunk = (delta: object, finish_reason: string | null = null): string =>
  data({
    id: 'chatcmpl-1',
    object: 'chat.completion.chunk',
    created: 1,
    model: 'test',
    choices: [{ index: 0, delta, finish_reason }],
  });
const COMPLETIONS_ERROR = { error: { message: COMPLAINT, type: 'server_error', param: null, code: null } };

/** OpenAI's Chat Completions, which Ollama and llama.cpp also speak. */
const COMPLETIONS: Wire = {
  opening: chunk({ role: 'assistant', content: '' }),
  piece: (content) => chunk({ content }),
  closing: `${chunk({}, 'stop')}data: [DONE]\n\n`,
  errorEvent: data(COMPLETIONS_ERROR),
  refusal: COMPLETIONS_ERROR,
};

const WIRES: Record<string, Wire> = { '/v1/messages': MESSAGES, '/v1/chat/completions': COMPLETIONS };

/** A local server that streams in both providers' published protocols, and fails when told to. */
export async function startProvider(): Promise<Provider> {
  const calls: ProviderCall[] = [];
  const held: (() => void)[] = [];
  let behaviour: Behaviour = {};

  async function stream(response: ServerResponse, wire: Wire, told: Behaviour): Promise<void> {
    const { pieces = PIECES, holdAfter, ending } = told;
    const send = (frames: string): Promise<unknown> => new Promise((sent) => response.write(frames, sent));
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    await send(wire.opening);
    for (const [index, piece] of pieces.entries()) {
      if (index === holdAfter) await new Promise<void>((resume) => held.push(resume));
      await send(wire.piece(piece));
    }
    if (ending === 'cut') response.socket?.destroySoon();
    else response.end(ending === 'early' ? '' : ending === 'error' ? wire.errorEvent : wire.closing);
  }

  const server = createServer(async (request, response) => {
    const call = { body: await text(request), closed: false };
    calls.push(call);
    response.once('close', () => (call.closed = true));
    const wire = WIRES[request.url ?? ''];
    if (!wire) return void response.writeHead(404).end();
    const key = wire === MESSAGES ? request.headers['x-api-key'] : request.headers.authorization?.slice(7);
    const status = key === PROVIDER_KEY ? behaviour.status : 401;
    if (!status) return stream(response, wire, behaviour);
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(wire.refusal));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo; // A string only for a pipe.
  const release = (): void => held.splice(0).forEach((resume) => resume());

  return {
    calls,
    release,
    env: (protocol) => ({
      ORACLE_PROVIDER: protocol,
      ORACLE_MODEL: protocol === 'anthropic' ? 'claude-sonnet-4-5' : 'test',
      ORACLE_API_KEY: PROVIDER_KEY,
      ORACLE_BASE_URL: `http://127.0.0.1:${port}/v1`,
    }),
    behave(next = {}) {
      behaviour = next;
      calls.length = 0;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

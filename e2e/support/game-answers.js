// Answers that a healthy service does not give.

import { once } from 'node:events';
import { createServer } from 'node:http';

const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  'Access-Control-Expose-Headers': 'Retry-After',
};

export const answer = (status, type, body) => ({ status, headers: { ...HEADERS, 'Content-Type': type }, body });

export const refusal = (status, code) =>
  answer(status, 'application/problem+json', JSON.stringify({ code, detail: 'Words for a programmer.' }));

export function busy(seconds) {
  const { headers, ...rest } = refusal(503, 'busy');
  return { ...rest, headers: { ...headers, 'Retry-After': `${seconds}` } };
}

export const WEB_PAGE = answer(200, 'text/html', '<!doctype html><title>Welcome</title>');

/** A stand-in for the service that gives these answers in turn, and then the last one for ever. */
export async function withAnswers(answers, use) {
  const keys = [];
  const server = createServer((request, response) => {
    if (request.method === 'OPTIONS') return response.writeHead(204, HEADERS).end();
    const { status, headers, body } = answers[Math.min(keys.length, answers.length - 1)];
    keys.push(request.headers.authorization);
    response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}`, keys);
  } finally {
    server.close().closeAllConnections();
  }
}

// The engine protocol: answers each JSON line on standard input with one on standard output.
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { battleshipRequests } from './battleship';
import { connectFourRequests } from './connect-four';
import { lessonRequests } from './lessons';
import type { Requests } from './request';
import { simpCityRequests } from './simp-city';

const REQUESTS: Requests = {
  ready: () => ({}),
  ...simpCityRequests,
  ...lessonRequests,
  ...connectFourRequests,
  ...battleshipRequests,
};
const envelope = v.looseObject({ ask: v.picklist(Object.keys(REQUESTS)) });

async function answer(line: string): Promise<object> {
  try {
    const request = v.parse(envelope, JSON.parse(line));
    return await REQUESTS[request.ask](request);
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

async function serve(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() !== '') process.stdout.write(`${JSON.stringify(await answer(line))}\n`);
  }
}

void serve();

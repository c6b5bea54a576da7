// The worker's entry point in the Node host.
import { parentPort } from 'node:worker_threads';
import { serve } from '../../worker/server';

parentPort?.on(
  'message',
  serve((message) => parentPort?.postMessage(message)),
);

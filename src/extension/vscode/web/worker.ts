// The worker's entry point in the web host.
import type { ToWorker } from '../../worker/messages';
import { serve } from '../../worker/server';

const receive = serve((message) => postMessage(message));
addEventListener('message', (event: MessageEvent<ToWorker>) => receive(event.data));

// The worker's entry point in the web host.
import type { ToWorker } from '../thinking/jobs';
import { serve } from '../thinking/serve';

const receive = serve((message) => postMessage(message));
addEventListener('message', (event: MessageEvent<ToWorker>) => receive(event.data));

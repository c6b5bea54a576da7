import type { Requests } from './request';

export const connectFourRequests: Requests = {};

import type { Requests } from './request';

export const battleshipRequests: Requests = {};

// What the page and a worker send each other, after the first message.

import type { Change } from "./files.js";

/** It answers so many requests. With no bytes, the job has panicked. */
export type Reply = { answered: number; bytes?: Uint8Array };
/** The blob addresses of the turn of work that answers so many requests. */
export type Flags = { answered: number; superseded: string; cancelled: string };
export type FromWorker = { isReady?: true; reply?: Reply; change?: Change; flags?: Flags; done?: number; panic?: string };
/** `job` begins another. `changesTaken` counts the worker's own changes that the page has heard of. */
export type ToWorker = { job?: string; request?: Uint8Array; changes?: Change[]; changesTaken?: number };

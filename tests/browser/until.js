import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = Number(process.env.ESTAFETTE_PATIENCE_MS ?? 30_000);

/** Tries until it gets something, and gives that. An exception means "not yet", and the last one is reported. */
export async function until(attempt, what = attempt) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    let reason = '';
    try {
      const got = await attempt();
      if (got) return got;
    } catch (fault) {
      reason = `: ${fault.message}`;
    }
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}${reason}`);
  }
}

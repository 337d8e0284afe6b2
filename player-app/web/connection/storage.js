// What the browser keeps between visits. Where it refuses to keep anything, the seat still works until the page is shut.

/** @template Value @param {string} key @param {Value} otherwise @returns {Value} */
export function load(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`estafette/${key}`) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value Undefined forgets it. */
export function keep(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(`estafette/${key}`);
    else localStorage.setItem(`estafette/${key}`, JSON.stringify(value));
  } catch {
    // Full, or private.
  }
}

/** 128 bits. A plain http page has no randomUUID. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @returns {Ticket[]} */
export const tickets = () => load('tickets', []);

/** @param {Ticket} ticket */
export function remember(ticket) {
  const all = tickets();
  const index = all.findIndex((other) => other.id === ticket.id);
  all[index < 0 ? all.length : index] = ticket;
  keep('tickets', all);
}

/** Its drafts stay, so that nothing is lost by being locked out. @param {Ticket} ticket */
export function forget(ticket) {
  keep(
    'tickets',
    tickets().filter((other) => other.id !== ticket.id),
  );
}

/** Where a seat's drafts and unanswered commands are kept. @param {Ticket} ticket */
export const papersOf = (ticket) => `papers/${ticket.key}/${ticket.seat}`;

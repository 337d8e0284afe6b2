import { byRequests } from './carriers.js';
import { PROTOCOL } from './entry.js';
import { SealedLine } from './sealed_line.js';
import { home } from './socket.js';
import { keep, load, remember } from './storage.js';

// Following a campaign to another machine. A browser keeps each address's storage apart, so the page takes its seats
// along in the fragment of the new address, which is never sent.

const PATIENCE_MS = 3000;
const MARK = 'moved=';
const USUAL_PORT = '18700';

/** Empty if it cannot be one. @param {string} address As a card or the server gives it. */
export function pageAt(address) {
  try {
    const url = new URL(address.includes('://') ? address : `http://${address}`);
    if (url.protocol === 'http:') url.port ||= USUAL_PORT;
    return /^https?:$/.test(url.protocol) ? `${url.origin}${url.pathname.replace(/\/?$/, '/')}` : '';
  } catch {
    return '';
  }
}

/** Whether the ticket's campaign is being played there. Only it can open the line. @param {string} page @param {Ticket} ticket @returns {Promise<boolean>} */
export function isPlayedAt(page, { key, reign }) {
  return new Promise((resolve) => {
    /** @param {boolean} found */
    const end = (found) => {
      line.close();
      resolve(found);
    };
    const line = new SealedLine(page, byRequests, {
      trusts: (greeting) => greeting.key === key,
      opened: () => line.send({ hello: PROTOCOL, peer: true, reign }),
      heard: (answer) => end(answer.ok),
      closed: () => end(false),
    });
    setTimeout(() => end(false), PATIENCE_MS);
  });
}

/** Where it has been told that the campaign may go, or has gone. @param {Ticket} ticket */
export const otherPages = ({ spares = [] }) => spares.map(pageAt).filter((page) => page && page !== home());

/** @param {string} page @param {Ticket[]} tickets Each with its papers. */
export function moveTo(page, tickets) {
  const luggage = { tickets, shared: load('shared', false), shown: load('shown', ''), language: load('language', '') };
  location.replace(`${page}#${MARK}${encodeURIComponent(JSON.stringify(luggage))}`);
}

/** Says whether the fragment was such luggage. @param {string} fragment */
export function unpack(fragment) {
  if (!fragment.startsWith(MARK)) return false;
  const { tickets, shared, shown, language } = JSON.parse(decodeURIComponent(fragment.slice(MARK.length)));
  for (const ticket of tickets) if (ticket.token && ticket.key) remember(ticket);
  keep('shared', shared || load('shared', false));
  keep('shown', shown);
  keep('language', language);
  return true;
}

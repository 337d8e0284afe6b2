// WebKit's driver reports neither errors nor requests, and cannot run a script before a page's own.
// So the browser is given a proxy, which sees the requests and puts a watchman at the top of each page.
// A file comes through no proxy, and is watched only once it has loaded.
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** Runs in the page. It starts to keep watch if it has not yet, and gives the list of what it has seen. */
export function watchman() {
  if (window.watched) return window.watched;
  const seen = (window.watched = []);
  const threw = (fault) => seen.push(['threw', `${fault}\n${fault?.stack ?? ''}`]);
  const logged = (line) => seen.push(['logged', line]);
  const failed = ({ target, error, message }) =>
    target === window ? threw(error ?? message) : logged(`Could not load ${target.src ?? target.href}`);
  addEventListener('error', failed, true);
  addEventListener('unhandledrejection', (event) => threw(event.reason));
  console.error = (...words) => logged(words.join(' '));
  addEventListener('securitypolicyviolation', (event) =>
    logged(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`),
  );
  return seen;
}

const SCRIPT = '/watchman.js';

/** It goes no further than loopback. */
export function proxy(witness) {
  const passes = (url) => {
    witness.fetched(url.href);
    return /^127\.0\.0\.\d+$/.test(url.hostname);
  };

  const server = createServer((request, reply) => {
    const url = new URL(request.url);
    const fail = () => reply.destroy();
    if (!passes(url)) return fail();
    if (url.pathname === SCRIPT) return reply.setHeader('Content-Type', 'text/javascript').end(`(${watchman})()`);
    const headers = { ...request.headers, 'accept-encoding': 'identity' };
    const onward = forward(url, { method: request.method, headers, agent: false }, async (answer) => {
      let body = await buffer(answer).catch(fail);
      if (reply.destroyed) return;
      if (answer.headers['content-type']?.startsWith('text/html'))
        body = Buffer.from(String(body).replace(/<!doctype html>/i, `$&<script src="${SCRIPT}"></script>`));
      delete answer.headers['transfer-encoding'];
      reply.writeHead(answer.statusCode, { ...answer.headers, 'content-length': body.length }).end(body);
    });
    request.pipe(onward.on('error', fail));
  });

  server.on('upgrade', (request, browser) => {
    const url = new URL(request.url);
    if (!passes(url)) return browser.destroy();
    const site = connect({ host: url.hostname, port: url.port, noDelay: true });
    const headers = request.rawHeaders.map((word, index) => word + (index % 2 ? '\r\n' : ': '));
    site.write(`GET ${url.pathname}${url.search} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(browser, site, browser, () => browser.destroy());
  });

  // A tunnel is for TLS, which the page never uses.
  return server.on('connect', (request, browser) => {
    witness.fetched(`https://${request.url}`);
    browser.destroy();
  });
}

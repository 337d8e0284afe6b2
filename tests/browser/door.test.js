// Getting in unheard, and getting back in.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { field, Hall, look, press, program, sees, tab, words } from './hall.js';
import { until } from './until.js';

async function write(page, text) {
  await tab(page, 'Letters');
  await press(page, 'Write');
  await field(page, 'Your words').fill(text);
}

for (const polled of [false, true]) {
  test(`a listener learns no word, code or token of a game ${polled ? 'whose WebSockets fail' : 'by WebSocket'}`, async (t) => {
    const hall = await Hall.open(t, 'road-to-verdun');
    const relay = await hall.relay();
    relay.refusesUpgrades = polled;
    const card = await hall.card('frossard', relay);
    const page = await hall.phone(card);
    // Longer than one piece of the line, in both directions.
    const long = `Xylophone ${'œ’'.repeat(4000)}`;
    await write(page, long);
    await press(page, 'Send');
    await hall.until('frossard', (view) => view.outbox[0]?.text === long);
    await hall.umpire({ do: 'send', to: 'frossard', text: 'Quagmire ahead' });
    await press(page, 'Inbox');
    await sees(page, 'Quagmire ahead');
    await tab(page, 'Orders');
    await press(page, 'Vergé');
    await field(page, 'Where to').fill('Gravelotte');
    await press(page, 'Send');
    await sees(page, 'Order sent');
    await page.reload();
    await hall.umpire({ do: 'advance' });
    await sees(page, '07:00');

    const [{ code, token }] = await page.evaluate(() => JSON.parse(localStorage.getItem('estafette/tickets')));
    const heard = relay.recording().readable.toString('latin1');
    assert.match(heard, /<title>Estafette/);
    assert.equal(/^POST \/sealed/m.test(heard), polled);
    assert.ok(heard.length > 100_000 && token.length === 32);
    const printed = card.split('#')[1].split('.')[0];
    for (const secret of [
      code,
      printed,
      token,
      'Xylophone',
      'Quagmire',
      'Gravelotte',
      'Frossard',
      'frossard',
      'GET /ground',
    ])
      assert.ok(!heard.includes(secret), secret);
  });
}

test('a phone that has lost its storage is let back in, and a photograph of the card is not', async (t) => {
  const hall = await Hall.open(t, 'first-contact');
  const card = await hall.card('frossard');
  const page = await hall.phone(card);
  await sees(page, 'Mars-la-Tour');
  await page.clearStorage();
  await sees(page, 'Scan your seat card');
  await page.goto(card);
  const number = Number(await page.find('.number').text());
  await look(page, 'knock');
  assert.doesNotMatch(await page.content(), /Frossard|Mars-la-Tour/);
  await hall.umpire({ do: 'let_in', number });
  await tab(page, 'Orders');
  await press(page, 'Vergé');
  await field(page, 'Where to').fill('Vionville');

  const stranger = await hall.phone(card);
  await hall.umpire({ do: 'let_in', number: Number(await stranger.find('.number').text()), allow: false });
  await sees(stranger, 'has not let this device in');

  await hall.umpire({ do: 'free_seat', seat: 'frossard', keep_card: true });
  await press(page, 'Ask to come back in');
  await sees(page, 'Order not sent yet');
});

test('a seat and its drafts outlast another campaign at the same address, and browsers being turned off', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const page = await hall.phone(await hall.card('frossard'));
  const display = await hall.phone(`http://${hall.address}/#display`);
  await write(page, 'Half a thought');
  await hall.crash();
  execFileSync(program, ['new', 'first-contact', `${hall.file}.other`]);
  await hall.serve(`${hall.file}.other`);
  await page.reload();
  await sees(page, 'Another campaign is open');
  await look(page, 'other-campaign');
  await page.goto(await hall.card('frossard'));
  await sees(page, 'You are to take Mars-la-Tour');

  await hall.crash();
  await hall.serve();
  await page.reload();
  await press(page, 'Frossard');
  assert.equal(await field(page, 'Your words').value(), 'Half a thought');

  await hall.umpire({ do: 'browsers', allow: false });
  await sees(display, 'turned off');
  await hall.umpire({ do: 'browsers', allow: true });
  await hall.umpire({ do: 'advance' });
  for (const one of [display, page]) await sees(one, '07:00');
  await display.goto(`http://${hall.address}/#check`);
  await sees(display, 'This device reaches');
});

test('a phone follows the campaign to its spare, and to an address that it is given', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun', '127.0.0.2');
  const copy = await hall.follow();
  const page = await hall.phone(await hall.card('frossard'));
  page.mayCall(hall.address.replace('127.0.0.2', '127.0.0.1'));
  await write(page, 'Written in the dark');
  await hall.umpire({ do: 'advance' });
  await until(() => execFileSync(program, ['view', copy]).includes('T07:00'), 'the spare');
  await sees(page, '07:00');
  await hall.crash();
  await sees(page, 'Out of touch');
  await press(page, 'Send');
  await hall.serve(copy, '127.0.0.1');
  await hall.until('frossard', (view) => view.outbox.at(-1)?.text === 'Written in the dark');
  assert.equal(await page.url(), `http://${hall.address}/`);

  await tab(page, 'Letters');
  await press(page, 'Write');
  await field(page, 'Your words').fill('Still mine');
  await hall.crash();
  await hall.serve(copy, '127.0.0.3');
  page.mayCall(hall.address);
  await words(page, 'a new address').tap();
  await field(page, 'Address').fill(hall.address);
  await look(page, 'new-address');
  await press(page, 'Go there');
  await until(async () => (await page.url()) === `http://${hall.address}/`, 'the move');
  assert.equal(await field(page, 'Your words').value(), 'Still mine');
});

test('a printed card leads from a replaced machine to its spare, and a player is told of what a take-back has lost', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun', '127.0.0.2');
  const card = await hall.card('bazaine');
  const page = await hall.phone(await hall.card('frossard'));
  await sees(page, '04:00');
  const copy = await hall.follow();
  page.mayCall(hall.address.replace('127.0.0.2', '127.0.0.1'));
  await hall.crash();
  await hall.serve(copy, '127.0.0.1');
  const first = await hall.serveAlso(hall.file, '127.0.0.2');
  await until(async () => (await first.ask({ do: 'weather', roll: 6 })).key === 'store.superseded');

  const late = await hall.phone('about:blank');
  late.mayCall(hall.address);
  await late.goto(card);
  await sees(late, '04:00');
  assert.equal(await late.url(), `http://${hall.address}/`);
  await late.close();

  await until(async () => (await page.url()) === `http://${hall.address}/`, 'the move');
  await write(page, 'Soon to be lost');
  await press(page, 'Send');
  await hall.until('frossard', (view) => view.outbox.length === 1);
  await sees(page, 'Soon to be lost');
  await first.ask({ do: 'take_over' });
  await sees(page, 'has taken back something that you wrote');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, Hall, look, press, sees, tab, tick } from './hall.js';

test('France sets the order of escape and a planned chit from a phone, and sees the draw', async (t) => {
  const hall = await Hall.open(t, 'it-will-cost-what-it-will');
  const page = await hall.phone(await hall.card('bazaine'));
  await press(page, 'VI Corps earlier');
  await look(page, 'cup-order');
  await press(page, 'In this order');
  await sees(page, 'Chosen; it can still be changed.');
  await hall.umpire({ do: 'draw', rolls: [5] });
  await sees(page, 'VI Corps comes out');
  const planned = page.find('section[aria-label="Planned chit"]');
  await choose(planned, 'Pick', 'Moulin à Café');
  await press(planned, 'Choose');
  await hall.until('bazaine', (view) => view.cup.secrets.some((secret) => secret.text === 'Moulin à Café'));
  const { chit } = await hall.umpire({ do: 'draw', override: true });
  await page.find('.chit', chit).wait();
  await look(page, 'cup-chit');
  await tab(page, 'Due');
  await sees(page, 'Group A');
  assert.doesNotMatch(JSON.stringify((await hall.view('moltke')).cup.secrets), /Moulin|Corps/);
});

test('Bazaine chooses his goal for the day on the map', async (t) => {
  const hall = await Hall.open(t, 'road-to-verdun');
  const page = await hall.phone(await hall.card('bazaine'));
  await tab(page, 'Goals');
  await press(page, 'Offer battle');
  await hall.until('bazaine', (view) => view.cup.secrets[0].text === 'Offer battle');
  await look(page, 'goals');
});

test('what Bennigsen has ticked and not sent says so, and outlasts a reload', async (t) => {
  const hall = await Hall.open(t, 'eylau');
  const page = await hall.phone(await hall.card('bennigsen'));
  const orders = page.find('section[aria-label="Orders for this turn"]');
  const sent = (view) => view.cup.prompts.find(({ title }) => title === 'Orders for this turn').chosen;
  await tick(orders, 'Centre (Sacken)');
  await sees(orders, 'Not sent yet');
  await page.reload();
  await sees(orders, 'Not sent yet');
  await look(page, 'cup-unsent');
  assert.equal(sent(await hall.view('bennigsen')), undefined);
  await press(orders, 'Choose');
  await hall.until('bennigsen', (view) => sent(view)?.length === 1);
});

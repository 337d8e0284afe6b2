// A phone in the C++ test ClubDay. It opens the link that it is given, and then does by touch what each line of
// standard input says, and answers with a line.
import { createInterface } from 'node:readline';
import { button, choose, field, press, sees, tab } from './part.js';
import { Phone, quit } from './phone.js';
import { until } from './until.js';

const page = await Phone.open(process.argv[2]);
try {
  await tab(page, 'Letters');
  console.log('seated');
  for await (const line of createInterface({ input: process.stdin })) {
    const { hour, to, text, ready } = JSON.parse(line);
    await sees(page.find('header'), hour);
    if (to) {
      await press(page, 'Write');
      await choose(page, 'Write to', to);
      await field(page, 'Your words').fill(text);
      await press(page, 'Send');
      await until(async () => (await field(page, 'Your words').texts()).length === 0, 'the letter to go');
    }
    if (ready) {
      await press(page, 'I am ready');
      await button(page, 'Ready ✓').wait();
    }
    console.log(await page.url());
  }
} finally {
  await page.close();
  await quit();
}

import { drawWith, render } from '../ui/dom.js';
import { openWhenAsked, unpack } from './registers.js';
import { Replay } from './replay.js';

document.querySelectorAll('details').forEach(openWhenAsked);

const stage = document.getElementById('replay');
if (stage) {
  const [chronicle, ground] = await Promise.all(
    ['chronicle', 'ground'].map((id) => unpack(document.getElementById(id))),
  );
  const replay = new Replay(
    /** @type {Chronicle} */ (chronicle),
    /** @type {Gazetteer & {picture: string}} */ (ground),
  );
  drawWith(() => render(stage, replay.sketch()));
}

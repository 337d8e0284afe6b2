/** Where a label is drawn on the map, found as an eye would find it: from what the canvas is told to write. */
export const findOnMap = (page, label) =>
  page.find('canvas').evaluate(
    (canvas, wanted) =>
      new Promise((resolve, reject) => {
        const pen = canvas.getContext('2d');
        const { left, top } = canvas.getBoundingClientRect();
        pen.fillText = (text, x, y, width) => {
          if (text === wanted) resolve({ x: left + x, y: top + y });
          CanvasRenderingContext2D.prototype.fillText.call(pen, text, x, y, width);
        };
        // A nudge, to have it drawn again.
        canvas.style.right = canvas.style.right ? '' : '0';
        canvas.style.height = canvas.style.height ? '' : 'calc(100% - 0.5px)';
        setTimeout(reject, 1000, `${wanted} is not on the map`);
      }),
    label,
  );

export const tapOnMap = async (page, label) => page.tap(await findOnMap(page, label));

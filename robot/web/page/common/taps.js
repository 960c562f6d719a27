// The screen changes between taps, and must not do so under a finger.

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
const LONGEST_PRESS = 1000;
const CLICK_FOLLOWS = 60;

let lifted = null;

/** A button that is redrawn while it is pressed never gets its click, so answers wait for this. */
export const fingerLifted = () => lifted;

/** The second half of a double tap does nothing, if another button has come to be under it. */
export function ignoreSecondTaps() {
  let last = null;
  const onClick = (event) => {
    const button = event.detail > 0 && event.target.closest("button, a, summary");
    if (!button) return;
    const tap = { time: event.timeStamp, x: event.pageX, y: event.pageY, name: button.ariaLabel ?? button.textContent };
    const isNear = last && tap.time - last.time < DOUBLE_TAP.milliseconds && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.pixels;
    if ((isNear || event.detail > 1) && last && tap.name !== last.name) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  const onPress = () => {
    lifted = new Promise((resolve) => {
      addEventListener("pointerup", () => setTimeout(resolve, CLICK_FOLLOWS), { once: true });
      setTimeout(resolve, LONGEST_PRESS);
    });
  };
  addEventListener("click", onClick, true);
  addEventListener("pointerdown", onPress, true);
}

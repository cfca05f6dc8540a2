// The choice of the bells at which a tournament is played.

import { setPressed, styled } from "../dom.js";
import { seatsWithBells } from "../state.js";
import { button } from "../ui/actions.js";
import { portrait, seatName } from "../ui/players.js";

/**
 * Draws a toggle for each bell.
 * @param {number[] | undefined} initial the seats that are chosen at first; undefined chooses all
 * @param {(seats: number[]) => void} onChange
 */
export function bellToggles(initial, onChange) {
  const seats = seatsWithBells().map(({ seat }) => seat);
  const chosen = new Set(initial ?? seats);
  const toggles = seats.map((seat) => {
    const flip = () => {
      if (chosen.has(seat)) chosen.delete(seat);
      else chosen.add(seat);
      setPressed(toggle, chosen.has(seat));
      onChange([...chosen]);
    };
    const toggle = button("plain", flip, portrait({ seat }));
    toggle.setAttribute("aria-label", `${seat} ${seatName(seat)}`);
    setPressed(toggle, chosen.has(seat));
    return toggle;
  });
  return styled("div.bells", ...toggles);
}
